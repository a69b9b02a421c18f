/* Reports times beside one frame at 60 Hz. */
#pragma once

#include <glib.h>

/* Takes an array of gint64 microseconds, which it sorts. */
void report_timings(const char *what, GArray *timings);
