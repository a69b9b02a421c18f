/* Files under data/, which the build turns into C. */
#pragma once

#include <stddef.h>
#include <stdint.h>

extern const uint8_t sk_network_weights[], sk_sums_weights[];
extern const size_t sk_network_weights_size, sk_sums_weights_size;

/* Tiny white pictures. A loader that fails on one of these is itself at fault. */
extern const uint8_t sk_intact_png[], sk_intact_webp[], sk_intact_heic[], sk_intact_avif[],
    sk_intact_jxl[];
extern const size_t sk_intact_png_size, sk_intact_webp_size, sk_intact_heic_size,
    sk_intact_avif_size, sk_intact_jxl_size;
