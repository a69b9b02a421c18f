#include "support/timings.h"

#include <stdio.h>

static int ascending(const void *a, const void *b)
{
    return (*(const gint64 *)a > *(const gint64 *)b) - (*(const gint64 *)a < *(const gint64 *)b);
}

static double percentile(const GArray *timings, guint percent)
{
    guint index = (timings->len - 1) * percent / 100;

    return (double)g_array_index(timings, gint64, index) / 1000;
}

void report_timings(const char *what, GArray *timings)
{
    g_assert_cmpuint(timings->len, >, 0);
    g_array_sort(timings, ascending);
    printf("%s (%u times): median %.2f ms, worst %.2f ms, 99th percentile %.2f ms = %.2f frames\n",
           what, timings->len, percentile(timings, 50), percentile(timings, 100),
           percentile(timings, 99), percentile(timings, 99) * 60 / 1000);
}
