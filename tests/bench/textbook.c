/*
 * The yardstick: a trie of 26 pointers a node, and a recursive search, under Boggle's rules.
 *
 *	textbook WORDS BOARDS [ANSWERS]
 *
 * WORDS has a word of a to z on each line, and BOARDS a square board, in which q is QU. It prints
 * the seconds that solving took and the sum of the scores, and writes what `bogglec score` would.
 */
#include <ctype.h>
#include <err.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "proto/clock.h"

enum { LETTERS = 26, SIDE_MAX = 256 };

struct node {
	struct node *children[LETTERS];
	const char *word;
	size_t last_board;
};

struct answer {
	unsigned long score, count;
	size_t length;
	const char *longest;
};

struct solver {
	const char *board;
	int side;
	size_t number;
	struct answer *answer;
	bool used[SIDE_MAX * SIDE_MAX];
};

static void *
must(void *memory)
{
	if (memory == NULL)
		err(EXIT_FAILURE, NULL);
	return memory;
}

static char **
read_lines(const char *path, size_t *count)
{
	FILE *file = fopen(path, "re");
	char **lines = NULL, *line = NULL;
	size_t size = 0;

	if (file == NULL)
		err(EXIT_FAILURE, "%s", path);
	for (*count = 0; getline(&line, &size, file) > 0; ++*count) {
		if (*count % 4096 == 0)
			lines = must(realloc(lines, (*count + 4096) * sizeof(*lines)));
		const size_t length = strspn(line, "abcdefghijklmnopqrstuvwxyz");
		if (length == 0 || length > (size_t)SIDE_MAX * SIDE_MAX ||
		    (line[length] != '\n' && line[length] != '\0'))
			errx(EXIT_FAILURE, "%s: line %zu is not letters from a to z", path,
			    *count + 1);
		lines[*count] = must(strndup(line, length));
	}
	free(line);
	fclose(file);
	return lines;
}

static void
insert(struct node *node, const char *word)
{
	for (const char *letter = word; *letter != '\0'; letter++) {
		if (node->children[*letter - 'a'] == NULL)
			node->children[*letter - 'a'] = must(calloc(1, sizeof(*node)));
		node = node->children[*letter - 'a'];
	}
	node->word = word;
}

static void
count_word(struct answer *answer, const char *word, size_t length)
{
	static const unsigned points[] = { 0, 0, 0, 1, 1, 2, 3, 5, 11 };

	answer->score += points[length < 8 ? length : 8];
	answer->count++;
	if (length > answer->length ||
	    (length == answer->length && strcmp(word, answer->longest) < 0)) {
		answer->length = length;
		answer->longest = word;
	}
}

static void
visit(struct solver *solver, int row, int column, struct node *node, size_t length)
{
	const int cell = row * solver->side + column;

	node = node->children[solver->board[cell] - 'a'];
	if (node != NULL && solver->board[cell] == 'q') {
		node = node->children['u' - 'a'];
		length++;
	}
	if (node == NULL)
		return;
	if (++length >= 3 && node->word != NULL && node->last_board != solver->number) {
		node->last_board = solver->number;
		count_word(solver->answer, node->word, length);
	}
	solver->used[cell] = true;
	for (int r = row - 1; r <= row + 1; r++)
		for (int c = column - 1; c <= column + 1; c++)
			if (r >= 0 && r < solver->side && c >= 0 && c < solver->side &&
			    !solver->used[r * solver->side + c])
				visit(solver, r, c, node, length);
	solver->used[cell] = false;
}

static void
solve(struct solver *solver, struct node *root)
{
	const int cells = (int)strlen(solver->board);

	for (solver->side = 1; solver->side * solver->side < cells;)
		solver->side++;
	if (solver->side * solver->side != cells)
		errx(EXIT_FAILURE, "board %zu is not square", solver->number);
	for (int cell = 0; cell < cells; cell++)
		visit(solver, cell / solver->side, cell % solver->side, root, 0);
}

static void
write_answers(const char *path, const struct answer *answers, size_t count)
{
	FILE *file = fopen(path, "we");

	if (file == NULL)
		err(EXIT_FAILURE, "%s", path);
	for (size_t i = 0; i < count; i++) {
		fprintf(file, "%lu ", answers[i].score);
		for (const char *letter = answers[i].count > 0 ? answers[i].longest : "-";
		     *letter != '\0'; letter++)
			fputc(toupper((unsigned char)*letter), file);
		fprintf(file, " %lu\n", answers[i].count);
	}
	if (fclose(file) != 0)
		err(EXIT_FAILURE, "%s", path);
}

int
main(int argc, char **argv)
{
	/* Static, so that all that they lead to lasts until the end. */
	static struct solver solver;
	static struct node root;
	static struct answer *answers;
	static char **words, **boards;
	size_t word_count, board_count;
	unsigned long total = 0;

	if (argc < 3)
		errx(EXIT_FAILURE, "usage: textbook WORDS BOARDS [ANSWERS]");
	words = read_lines(argv[1], &word_count);
	boards = read_lines(argv[2], &board_count);
	answers = must(calloc(board_count + 1, sizeof(*answers)));
	for (size_t i = 0; i < word_count; i++)
		insert(&root, words[i]);
	const uint64_t started = clock_now();
	for (size_t i = 0; i < board_count; i++) {
		solver.board = boards[i];
		solver.number = i + 1;
		solver.answer = &answers[i];
		solve(&solver, &root);
		total += answers[i].score;
	}
	printf("%.6f %lu\n", clock_seconds(clock_now() - started), total);
	if (argc > 3)
		write_answers(argv[3], answers, board_count);
	return EXIT_SUCCESS;
}
