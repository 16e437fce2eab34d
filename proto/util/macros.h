/* Two macros that C lacks. */
#ifndef PROTO_UTIL_MACROS_H
#define PROTO_UTIL_MACROS_H

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Has the compiler check a function's arguments against the format at that position. */
#define PRINTF_LIKE(at) __attribute__((format(printf, (at), (at) + 1)))

#endif
