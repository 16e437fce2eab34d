/* PROVE finds just the boards that trying every one does, and its parts share them out. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "prove/prove.h"
#include "tests/property/property.h"
#include "tests/property/reference.h"

enum { BOARDS_MAX = 4096, TEXT_BYTES = 100 };

/* A board as PROVE must list it. */
struct listed {
	char text[TEXT_BYTES];
	uint64_t value;
};

struct proof_case {
	struct draft draft;
	struct evaluator evaluator;
	enum goal_kind goal;
	struct listed all[BOARDS_MAX]; /* each once, in PROVE's order */
	size_t count;
};

struct coverage_of_ways {
	uint64_t cases, boards, scored, listed, split;
};

/* ---- Drawing a case ---- */

static void
draw_proof_rules(struct example *example)
{
	static const char *const keys[] = { "moves=4", "moves=8", "wrap=yes", "q=q", "q=qu",
		"min=1", "min=2", "min=4", "max=3", "max=5", "points=5,1,0,7,+3", "points=2",
		"points=100,400,800,1400", "points=1,1000,7,99999", "values=A3,Q0,U7",
		"times=2,0.5,1.25,0,3.07" };

	buffer_add_string(&example->rules_text, "boggle");
	for (uint32_t count = draw(example, 0, 4); count > 0; count--)
		buffer_printf(
		    &example->rules_text, " %s", keys[draw(example, 0, COUNT_OF(keys) - 1)]);
}

/* The alphabet is as large as keeps the boards few. Words are made of its tiles, and of others. */
static void
draw_proof_case(struct example *example, struct proof_case *proof)
{
	static const uint32_t sizes[][3] = { { 1, 1, 9 }, { 1, 3, 9 }, { 2, 2, 7 }, { 1, 5, 4 },
		{ 2, 3, 3 }, { 3, 2, 3 }, { 2, 4, 2 }, { 3, 3, 2 }, { 3, 3, 2 }, { 2, 5, 2 } };
	static const char *const tiles[] = { "A", "Q", "U", "E", "[TH]", "T", "H", "[AA]", "Ж",
		"S" };
	static const letter_t letters[][2] = { { 'A' }, { 'Q', 'U' }, { 'U' }, { 'E' },
		{ 'T', 'H' }, { 'T' }, { 'H' }, { 'A', 'A' }, { 0x416 }, { 'S' } };
	const uint32_t *size = sizes[draw(example, 0, COUNT_OF(sizes) - 1)];
	const uint32_t first = draw(example, 0, COUNT_OF(tiles) - size[2]),
	               count = draw(example, 2, size[2]);
	struct buffer list = { 0 };

	example_clear(example);
	draw_proof_rules(example);
	for (uint32_t cell = 1; cell <= size[0] * size[1]; cell++)
		buffer_add_string(&example->board_text, cell % size[1] == 0 ? "A/" : "A");
	example_read_board(example);
	for (uint32_t words = draw(example, 1, 40); words > 0; words--) {
		struct word word = { .length = 0 };
		for (uint32_t steps = draw(example, 1, MIN(example->board.cells, 6)); steps > 0;
		     steps--) {
			const letter_t *tile =
			    letters[one_in(example, 20) ? draw(example, 0, COUNT_OF(tiles) - 1)
			                                : first + draw(example, 0, count - 1)];
			word.letters[word.length++] = tile[0];
			word.letters[word.length] = tile[1];
			word.length += tile[1] != 0 && !one_in(example, 4);
		}
		example_add_word(example, &word);
	}
	example_build(example);
	for (uint32_t i = 0; i < count; i++)
		buffer_printf(&list, "%s%s", i > 0 ? "," : "", tiles[first + i]);
	CHECK(example, draft_begin(&proof->draft, &example->board, &example->work));
	CHECK(example,
	    bag_read(&proof->draft.bag, buffer_text(&list),
	        (struct notation_options){ example->lexicon.folding, example->rules.bare_q_is_qu },
	        &example->work));
	buffer_printf(&example->board_text, " letters=%s", buffer_string(&list));
	buffer_free(&list);
	proof->evaluator = (struct evaluator){ &example->lexicon, &example->rules,
		&example->scratch, .work = &example->work };
	proof->goal = one_in(example, 3) ? GOAL_COUNT : GOAL_SCORE;
}

/* ---- Trying every board ---- */

static void
write_text(struct example *example, const struct board *board, char *text)
{
	struct buffer out = { 0 };

	board_write(board, &out);
	CHECK(example, snprintf(text, TEXT_BYTES, "%s", buffer_string(&out)) < TEXT_BYTES);
	buffer_free(&out);
}

/* Whether no mirror image or turn of the board has an earlier text. It does not use cell_turned().
 */
static bool
is_first_of_its_kind(struct example *example, const struct board *board, const char *own)
{
	const uint32_t rows = board->rows, columns = board->columns;
	const struct tile *tiles[PROOF_CELLS_MAX];
	struct board image = *board;
	char text[TEXT_BYTES];

	image.tiles = tiles;
	for (uint32_t way = 1; way < (rows == columns ? 8 : 4); way++) {
		for (uint32_t cell = 0; cell < board->cells; cell++) {
			uint32_t row = way >= 4 ? cell % columns : cell / columns,
			         column = way >= 4 ? cell / columns : cell % columns;
			row = way % 2 == 1 ? rows - 1 - row : row;
			column = way % 4 >= 2 ? columns - 1 - column : column;
			tiles[cell] = board->tiles[row * columns + column];
		}
		write_text(example, &image, text);
		if (strcmp(text, own) < 0)
			return false;
	}
	return true;
}

static int
compare_listed(const void *a, const void *b)
{
	const struct listed *first = a, *second = b;

	return first->value != second->value ? (first->value > second->value ? -1 : 1)
	                                     : strcmp(first->text, second->text);
}

static void
try_every_board(struct example *example, struct proof_case *proof)
{
	struct board *board = &proof->draft.board;
	const uint32_t letters = proof->draft.bag.count;

	proof->count = 0;
	for (uint32_t number = 0;; number++) {
		struct listed listed = { .value = 0 };
		uint32_t rest = number;
		for (uint32_t cell = 0; cell < board->cells; cell++, rest /= letters)
			board->tiles[cell] = bag_tile(&proof->draft.bag, rest % letters);
		if (rest > 0)
			break;
		board_survey(board);
		write_text(example, board, listed.text);
		if (!is_first_of_its_kind(example, board, listed.text))
			continue;
		for (size_t i = 0; i < example->count; i++) {
			const struct findings found =
			    reference_find(board, &example->rules, &example->words[i], NULL);
			listed.value += !found.found    ? 0
			    : proof->goal == GOAL_SCORE ? found.points
			                                : 1;
		}
		CHECK(example, proof->count < BOARDS_MAX);
		proof->all[proof->count++] = listed;
	}
	qsort(proof->all, proof->count, sizeof(*proof->all), compare_listed);
}

/* ---- Holding PROVE to that ---- */

/* Adds `mark` to the entry of `marks` for each board of that part. They must come in order. */
static struct proof
mark_part(struct example *example, struct proof_case *given, struct proof proof, int64_t number,
    int64_t parts, int *marks, int mark)
{
	struct listed listed;
	const struct listed *last = NULL;

	proof.part = (struct part){ number - 1, number, parts };
	CHECK(example, prove(&proof, &given->evaluator));
	for (size_t i = 0; i < proof.count; i++) {
		proof_lay(&proof, &proof.boards[i]);
		write_text(example, &given->draft.board, listed.text);
		listed.value =
		    given->goal == GOAL_SCORE ? proof.boards[i].score : proof.boards[i].count;
		const struct listed *found =
		    bsearch(&listed, given->all, given->count, sizeof(listed), compare_listed);
		CHECK(example, found != NULL && (last == NULL || found > last));
		marks[found - given->all] += mark;
		last = found;
	}
	return proof;
}

static void
check_proof(struct example *example, struct proof_case *given, struct coverage_of_ways *ways)
{
	static int marks[BOARDS_MAX];
	const uint64_t least = one_in(example, 20)
	    ? 0
	    : given->all[draw(example, 0, (uint32_t)given->count / 8)].value + one_in(example, 8);
	const struct proof plan = { &given->draft, given->goal, least,
		.terms_most = one_in(example, 3) ? 1 << 16 : draw(example, 1, 300) };
	const int64_t parts = draw(example, 1, 5);

	memset(marks, 0, sizeof(marks));
	const struct proof whole = mark_part(example, given, plan, 1, 1, marks, 1);
	for (size_t i = 0; i < given->count; i++)
		CHECK(example, marks[i] == (given->all[i].value >= least));
	for (int64_t number = 1; number <= parts; number++)
		mark_part(example, given, plan, number, parts, marks, -1);
	for (size_t i = 0; i < given->count; i++)
		CHECK(example, marks[i] == 0);
	const int64_t halved = draw(example, 1, (uint32_t)parts);
	mark_part(example, given, plan, halved, parts, marks, 1);
	mark_part(example, given, plan, 2 * halved - 1, 2 * parts, marks, -1);
	mark_part(example, given, plan, 2 * halved, 2 * parts, marks, -1);
	for (size_t i = 0; i < given->count; i++)
		CHECK(example, marks[i] == 0);
	*ways = (struct coverage_of_ways){ ways->cases + 1, ways->boards + given->count,
		ways->scored + whole.scored, ways->listed + whole.count,
		ways->split + (whole.families > 1) };
}

void
check_proofs(struct example *example)
{
	static struct proof_case given;
	struct coverage_of_ways ways = { 0 };

	for (int i = 0; i < 200; i++) {
		draw_proof_case(example, &given);
		try_every_board(example, &given);
		check_proof(example, &given, &ways);
	}
	printf("of %" PRIu64 " boards, %" PRIu64 " were solved and %" PRIu64 " listed; %" PRIu64
	       " cases were split\n",
	    ways.boards, ways.scored, ways.listed, ways.split);
	/* The bounds did rule boards out, and some that they let by were found wanting. */
	CHECK(example,
	    ways.scored < ways.boards * 3 / 4 && ways.listed < ways.scored &&
	        ways.split > ways.cases / 5);
}
