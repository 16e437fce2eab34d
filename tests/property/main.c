/* usage: property NAME [SEED] */
#include <stdio.h>
#include <stdlib.h>

#include "tests/property/property.h"

static const struct property {
	const char *name;
	void (*check)(struct example *example);
} properties[] = {
	{ "kernels", check_kernels },
	{ "rules", check_rules },
	{ "stalls", check_stalls },
	{ "large-boards", check_large_boards },
	{ "wide-alphabets", check_wide_alphabets },
	{ "repeated-letters", check_repeated_letters },
	{ "overflows", check_overflows },
	{ "wildcards", check_wildcards },
	{ "many-boards", check_many_boards },
	{ "edits", check_edits },
	{ "selections", check_selections },
	{ "bitmaps", check_bitmaps },
	{ "paths", check_paths },
	{ "rounds", check_rounds },
	{ "notation", check_notation },
	{ "folding", check_folding },
	{ "shakes", check_shakes },
	{ "rolls", check_rolls },
	{ "bests", check_bests },
	{ "proofs", check_proofs },
	{ "strands", check_strands },
#ifdef HAVE_LINKER_WRAP
	{ "failed-allocations", check_failed_allocations },
#endif
	{ "interruptions", check_interruptions },
	{ "sorting", check_sorting },
	{ "scheduling", check_scheduling },
	{ "cached-tries", check_cached_tries },
	{ "schema", check_schema },
};

void
report_failure(struct example *example, const char *condition, const char *file, int line)
{
	char bytes[WORD_BYTES_MAX];

	printf(
	    "%s:%d: failed: %s\nengine: %s\nkernel: %s\nlast error: %s\nDICT empty lang=none\nADD",
	    file, line, condition, example->engine != NULL ? example->engine : "as chosen",
	    example->scratch.kernel->name, example->work.error.text);
	for (size_t i = 0; i < example->count; i++)
		printf(" %.*s", TEXT_ARGS(word_to_utf8(&example->words[i], bytes)));
	printf("\nRULES %s\nBOARD %s\n", buffer_string(&example->rules_text),
	    buffer_string(&example->board_text));
	fflush(stdout);
	_Exit(EXIT_FAILURE);
}

size_t
kernels_to_test(const struct kernel **found)
{
	size_t count = 0;

	for (size_t i = 0; i < kernel_count; i++)
		if (kernels[i].runs_here())
			found[count++] = &kernels[i];
	for (size_t i = 0; i < kernels_emulated_count; i++)
		found[count++] = &kernels_emulated[i];
	return count;
}

int
main(int argc, char **argv)
{
	static struct example example;

	for (size_t i = 0; i < COUNT_OF(properties) && argc > 1; i++) {
		if (strcmp(argv[1], properties[i].name) != 0)
			continue;
		example.random = random_from(text_of(argc > 2 ? argv[2] : "1"));
		example.scratch.kernel = kernel_find(TEXT("auto"), &example.work.error);
		properties[i].check(&example);
		return EXIT_SUCCESS;
	}
	fputs("usage: property NAME [SEED], where NAME is one of:\n", stderr);
	for (size_t i = 0; i < COUNT_OF(properties); i++)
		fprintf(stderr, "  %s\n", properties[i].name);
	return EXIT_FAILURE;
}
