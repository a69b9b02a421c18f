/* Defaults that GTK takes only from the environment. Whatever the user has set wins. */
#pragma once

/* Call before GTK starts, while there is one thread. */
void sk_environment_prepare(void);

/* Call once a window is shown, so that programs started from here inherit none of it. */
void sk_environment_restore(void);
