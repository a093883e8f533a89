/* Zig links maths functions of its own, which round differently from the ones that Python calls on Windows.
   These names reach Microsoft's C runtime instead. */
#include <Python.h>

extern double (*__imp_sin)(double), (*__imp_cos)(double), (*__imp_tan)(double);
extern double (*__imp_exp)(double), (*__imp_log)(double), (*__imp_pow)(double, double);
#define sin(x) __imp_sin(x)
#define cos(x) __imp_cos(x)
#define tan(x) __imp_tan(x)
#define exp(x) __imp_exp(x)
#define log(x) __imp_log(x)
#define pow(x, y) __imp_pow(x, y)
