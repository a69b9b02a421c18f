/* The program around the windows: start-up, the command line, shortcuts and shutdown. */
#pragma once

/* Returns the exit status. */
int sk_application_run(int argc, char **argv);
