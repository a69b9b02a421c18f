/* The style sheet, and the desktop's wish for dark colours or high contrast. */
#pragma once

void sk_appearance_apply(void);
