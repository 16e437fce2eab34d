#include "search/wave/kernel_table.h"

#include "proto/choose.h"

static bool
always(void)
{
	return true;
}

#ifdef __x86_64__
static bool
has_popcnt(void)
{
	return __builtin_cpu_supports("popcnt");
}

static bool
has_bmi(void)
{
	return has_popcnt() && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
}

static bool
has_avx2(void)
{
	return has_bmi() && __builtin_cpu_supports("avx2");
}

/* Each extension that the kernel uses: older Xeons have AVX-512 without VPOPCNTDQ. */
static bool
has_avx512(void)
{
	return has_avx2() && __builtin_cpu_supports("avx512f") &&
	    __builtin_cpu_supports("avx512cd") && __builtin_cpu_supports("avx512vpopcntdq");
}
#endif

const struct kernel kernels[] = {
#ifdef __x86_64__
	{ "avx512", has_avx512, kernel_avx512_32, kernel_avx2_64, &kernel_avx2_windowed },
	{ "avx2", has_avx2, kernel_avx2_32, kernel_avx2_64, &kernel_avx2_windowed },
	{ "portable", has_bmi, kernel_bmi_32, kernel_bmi_64, &kernel_bmi_windowed },
	{ "portable", has_popcnt, kernel_popcnt_32, kernel_popcnt_64, &kernel_popcnt_windowed },
#endif
	{ "portable", always, kernel_portable_32, kernel_portable_64, &kernel_portable_windowed },
};
const size_t kernel_count = COUNT_OF(kernels);

const struct kernel *
kernel_find(struct text name, struct error *error)
{
	static const char *const names[] = { "auto", "portable", "avx2", "avx512" };
	const int choice = choose("kernel", name, names, COUNT_OF(names), error);

	if (choice < 0)
		return NULL;
	for (size_t i = 0; i < kernel_count; i++)
		if ((choice == 0 || text_is(name, kernels[i].name)) && kernels[i].runs_here())
			return &kernels[i];
	error_format(
	    error, ERROR_USAGE, "this processor cannot run the %s kernel; use auto", names[choice]);
	return NULL;
}
