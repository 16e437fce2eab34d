/*
 * Times libboggled in process: library WORDS BOARDS
 * It prints the seconds that scoring the boards took, and the sum of their scores.
 */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "boggled.h"
#include "proto/clock.h"

int
main(int argc, char **argv)
{
	struct boggled_error error;
	struct boggled_totals totals;
	char *board = NULL;
	size_t size = 0;
	uint64_t sum = 0;

	if (argc != 3)
		errx(EXIT_FAILURE, "usage: library WORDS BOARDS");
	if (freopen(argv[2], "r", stdin) == NULL)
		err(EXIT_FAILURE, "%s", argv[2]);
	struct boggled_dict *dict = boggled_dict_open(argv[1], &error);
	if (dict == NULL)
		errx(EXIT_FAILURE, "%s", error.text);
	struct boggled_solver *solver = boggled_solver_new(dict, NULL, &error);
	if (solver == NULL)
		errx(EXIT_FAILURE, "%s", error.text);

	const uint64_t began = clock_now();
	while (getline(&board, &size, stdin) > 0) {
		board[strcspn(board, "\n")] = '\0';
		if (!boggled_score(solver, board, &totals, &error))
			errx(EXIT_FAILURE, "%s", error.text);
		sum += totals.score;
	}
	printf("%.6f %ju\n", (double)(clock_now() - began) / (double)SECOND, (uintmax_t)sum);
	free(board);
	boggled_solver_free(solver);
	boggled_dict_free(dict);
	return EXIT_SUCCESS;
}
