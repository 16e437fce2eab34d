/*
 * The portable kernel, for sets of 32 and of 64 vertices. Plain x86-64 lacks the instructions that
 * count and clear bits, so there it is also built with them.
 */
#include "search/kernel.h"

#define SET uint32_t
#define SIZED(name) name##_32
#include "search/kernel_portable.h"
#undef SET
#undef SIZED

#define SET uint64_t
#define SIZED(name) name##_64
#include "search/kernel_portable.h"

#define BUILD(name, size, ...) \
	__VA_ARGS__ bool name##_##size( \
	    struct wave *wave, const struct node *nodes, const struct front *front) \
	{ \
		return run_##size(wave, nodes, front); \
	}

BUILD(kernel_portable, 32, )
BUILD(kernel_portable, 64, )
#ifdef __x86_64__
BUILD(kernel_popcnt, 32, __attribute__((target("popcnt"))))
BUILD(kernel_popcnt, 64, __attribute__((target("popcnt"))))
BUILD(kernel_bmi, 32, __attribute__((target("popcnt,bmi,bmi2"))))
BUILD(kernel_bmi, 64, __attribute__((target("popcnt,bmi,bmi2"))))
#endif
