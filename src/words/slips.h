/* The sentence for a mistake made in copying. */
#pragma once

#include "core/diagnosis.h"

/* The diagnosis must have a slip. The caller frees the result. */
char *sk_describe_slip(const SkDiagnosis *diagnosis);
