#include "app/application.h"

int main(int argc, char **argv)
{
    return sk_application_run(argc, argv);
}
