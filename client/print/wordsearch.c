/* The command `wordsearch`: hides the user's words and phrases in a grid, or finds them in one. */
#include <sys/param.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <xxhash.h>

#include "client/print/print.h"

enum {
	PUZZLES_MAX = 5000,
	ATTEMPTS_MAX =
	    20, /* grids that are made for one puzzle, to find one with enough diagonals */
	REPEATS_MAX = 200, /* seeds in a row that may give a grid that an earlier one gave */
};

struct maker {
	struct client *client;
	struct connection connection;
	struct vocabulary vocabulary;
	struct worksheet sheet;
	size_t pick;           /* how many words a puzzle has */
	struct buffer options; /* of each ROLL */
};

/* One of a seed's random numbers. The index is spread out, as XXH3 only XORs it with a short text.
 */
static uint64_t
random_number(const char *seed, uint64_t index)
{
	return XXH3_64bits_withSeed(seed, strlen(seed), index * UINT64_C(0x9E3779B97F4A7C15));
}

/* ---- Picking the words ---- */

static size_t
read_pick(const struct client *client, size_t count)
{
	const char *given = client->own[OPTION_PICK];
	uint64_t pick = count;

	if (given != NULL && !text_number(text_of(given), 1, count, &pick))
		fail("usage",
		    "pick must be a number from 1 to %zu, as the list has so many words, not %s",
		    count, quote(text_of(given)).text);
	if (pick > PLANTED_MAX)
		fail("limit",
		    "there are %" PRIu64 " words; a word search can have %d, so add pick=", pick,
		    PLANTED_MAX);
	return (size_t)pick;
}

/* The words keep their order. Each is taken with the chance that is left (Knuth's algorithm S). */
static struct word_search
pick_words(const struct maker *maker, const char *seed)
{
	const struct phrases *phrases = &maker->vocabulary.phrases;
	struct word_search puzzle = { .words = require_memory(
		                          calloc(maker->pick, sizeof(*puzzle.words))) };

	for (size_t i = 0; i < phrases->count; i++)
		if (random_number(seed, i) % (phrases->count - i) < maker->pick - puzzle.count)
			puzzle.words[puzzle.count++] = &phrases->each[i];
	return puzzle;
}

static void
puzzle_free(struct word_search *puzzle)
{
	free((void *)puzzle->words);
	free(puzzle->places);
}

/* ---- Making one puzzle ---- */

/*
 * The smallest square that has room for diagonal words: a third of its cells are left for the
 * filler, and its side is two more than the longest word.
 */
static size_t
roomy_side(const struct maker *maker, const struct word_search *puzzle)
{
	size_t letters = 0, side = 1;
	const struct phrases *message = &maker->vocabulary.message;

	for (size_t i = 0; i < puzzle->count; i++) {
		const size_t cells = count_cells(text_of(puzzle->words[i]->folded));
		letters += cells;
		side = MAX(side, cells + 2);
	}
	size_t needed = letters;
	for (size_t i = 0; i < message->count; i++)
		needed += count_cells(text_of(message->each[i].folded));
	while (side * side * 2 < letters * 3 || side * side * 5 < needed * 6)
		side++;
	return MIN(side, BOARD_SIDE_MAX);
}

/* A side of 0 is the size that the user gave. Each attempt with a seed is another grid. */
static struct reply
roll(struct maker *maker, const struct word_search *puzzle, size_t side, uint64_t attempt)
{
	struct buffer *out = &maker->connection.out;

	buffer_printf(out, "ROLL once=yes paths=yes%s with=", buffer_string(&maker->options));
	for (size_t i = 0; i < puzzle->count; i++)
		buffer_printf(out, "%s%s", i > 0 ? "," : "", puzzle->words[i]->folded);
	if (side > 0)
		buffer_printf(out, " size=%zux%zu", side, side);
	if (attempt == 0)
		buffer_printf(out, " seed=%s", puzzle->seed);
	else
		buffer_printf(out, " seed=%" PRIx64, random_number(puzzle->seed, attempt));
	return connection_send(&maker->connection);
}

/* The way that a word of one cell is said to go. */
static struct step
first_direction(const struct maker *maker)
{
	size_t i = 0;

	while (i + 1 < COUNT_OF(compass_steps) &&
	    !step_is_among(compass_steps[i], text_of(maker->sheet.directions)))
		i++;
	return compass_steps[i];
}

/* Sets the board and the places from the reply, whose lines are in the order of the words. */
static void
take_grid(const struct maker *maker, struct word_search *puzzle, const struct reply *reply)
{
	struct tiles tiles = tiles_of(reply_field(reply->fields, FIELD_BOARD));
	struct text data = reply->data;
	struct row row;

	puzzle->board = reply_field(reply->fields, FIELD_BOARD);
	puzzle->place_count = 0;
	for (size_t word = 0; word < puzzle->count; word++) {
		const bool is_given =
		    reply_next_row(&data, &row) && text_is(row.head, puzzle->words[word]->folded);
		const struct path path =
		    path_of(is_given ? reply_field(row.fields, FIELD_PATH) : TEXT(""));
		const struct place place = { word, path.cells[0], path.steps,
			path.steps > 1 ? path_step(&path, 0, tiles.columns)
			               : first_direction(maker) };
		if (path.steps == 0 ||
		    MAX(place.first, place_cell(&tiles, place, path.steps - 1)) >= tiles.count)
			fail("connection", "the daemon did not say where %s lies",
			    quote(text_of(puzzle->words[word]->folded)).text);
		add_place(puzzle, place);
	}
	tiles_free(&tiles);
}

static size_t
count_diagonals(const struct word_search *puzzle)
{
	size_t count = 0;

	for (size_t i = 0; i < puzzle->place_count; i++)
		count += step_is_diagonal(puzzle->places[i].step);
	return count;
}

static bool
allows_diagonals(struct text directions)
{
	for (size_t i = 0; i < COUNT_OF(compass_steps); i++)
		if (step_is_diagonal(compass_steps[i]) &&
		    step_is_among(compass_steps[i], directions))
			return true;
	return false;
}

/* Tries more grids of that side until a third of the words are diagonal, and keeps the nearest. */
static void
mix_directions(struct maker *maker, struct word_search *puzzle, size_t side, struct reply *best,
    struct buffer *store)
{
	size_t most = count_diagonals(puzzle);

	if (!allows_diagonals(text_of(maker->sheet.directions)))
		return;
	for (uint64_t attempt = 1; attempt < ATTEMPTS_MAX && most < (puzzle->count + 1) / 3;
	     attempt++) {
		const struct reply reply = roll(maker, puzzle, side, attempt);
		if (text_is(reply.code, "unsatisfied"))
			break;
		require_ok(&reply);
		take_grid(maker, puzzle, &reply);
		if (count_diagonals(puzzle) > most) {
			most = count_diagonals(puzzle);
			*best = require_kept(reply, store);
		}
	}
	take_grid(maker, puzzle, best);
}

/* Without size= or shape=, the square grows in ever larger steps until the words fit. */
static struct reply
make_grid(struct maker *maker, struct word_search *puzzle, struct buffer *store)
{
	const bool has_size = client_option(maker->client, OPTION_SIZE).length > 0 ||
	    client_option(maker->client, OPTION_SHAPE).length > 0;
	size_t side = has_size ? 0 : roomy_side(maker, puzzle);
	const size_t most = MIN(3 * side, BOARD_SIDE_MAX);
	struct reply reply = roll(maker, puzzle, side, 0);

	for (size_t step = side / 25 + 1; side < most && text_is(reply.code, "unsatisfied");
	     step *= 2) {
		side = MIN(side + step, most);
		reply = roll(maker, puzzle, side, 0);
	}
	reply = require_kept(reply, store);
	take_grid(maker, puzzle, &reply);
	if (!has_size)
		mix_directions(maker, puzzle, side, &reply, store);
	return reply;
}

/* ---- Making them all ---- */

static void
write_options(struct maker *maker)
{
	const struct client *client = maker->client;
	const struct text letters = client_option(client, OPTION_LETTERS);
	const struct phrases *message = &maker->vocabulary.message;
	struct buffer *out = &maker->options;

	if (letters.length == 0 && buffer_length(&maker->vocabulary.filler) == 0)
		fail("usage",
		    "each word is one cell, so the filler needs others; name some with letters=");
	buffer_printf(out, " letters=%.*s",
	    TEXT_ARGS(letters.length > 0 ? letters : buffer_text(&maker->vocabulary.filler)));
	avoid_prepare(&maker->connection, client, "@rude", out);
	client_add_options(
	    client, TAKES(SIZE) | TAKES(SHAPE) | TAKES(OVERLAP) | TAKES(TRIES) | TAKES(TIME), out);
	for (size_t i = 0; i < message->count; i++)
		buffer_printf(out, "%s%s", i == 0 ? " message=" : "", message->each[i].folded);
	require_buffer(out);
}

/* A puzzle and its key that are made by two commands match only if the seed is the same. */
static void
advise_on_seed(const struct maker *maker, const char *seed)
{
	const struct book *book = &maker->sheet.book;

	if (maker->client->seed_key != NULL || maker->client->json || !isatty(STDERR_FILENO))
		return;
	if (!book->has_keys)
		complain("for this puzzle's key, add: --key seed=%s", seed);
	else if (!book->has_puzzles)
		complain(
		    "this is a new puzzle, of seed=%s; for an earlier one's key, give its seed=",
		    seed);
}

/* Prints the seed's puzzle, unless its grid is among those seen, which it then joins. */
static void
make_puzzle(struct maker *maker, const char *seed, json_t *seen)
{
	struct word_search puzzle = pick_words(maker, seed);
	struct buffer store = { 0 };

	puzzle.seed = seed;
	const struct reply reply = make_grid(maker, &puzzle, &store);
	char *board = require_copy(puzzle.board);
	if (json_object_get(seen, board) == NULL) {
		json_object_set_new(seen, board, json_true());
		puzzle.reply = &reply;
		puzzle.number = maker->client->rolls > 0 ? json_object_size(seen) : 0;
		worksheet_print(&maker->sheet, &puzzle);
	}
	free(board);
	buffer_free(&store);
	puzzle_free(&puzzle);
}

/* With -n, the seeds are SEED.1, SEED.2 and so on, as for `roll`. */
static void
make_puzzles(struct maker *maker, const char *seed)
{
	const uint64_t wanted = maker->client->rolls;
	json_t *seen = require_memory(json_object());
	struct buffer numbered = { 0 };

	write_options(maker);
	if (wanted == 0)
		make_puzzle(maker, seed, seen);
	for (size_t tried = 1, last_new = 0; json_object_size(seen) < wanted; tried++) {
		const size_t made = json_object_size(seen);
		if (tried - last_new > REPEATS_MAX)
			fail("unsatisfied",
			    "only %zu different puzzles were found; lower -n, or raise size=",
			    made);
		progress_show("%zu of %" PRIu64 " puzzles", made, wanted);
		buffer_truncate(&numbered, 0);
		buffer_printf(&numbered, "%s.%zu", seed, tried);
		make_puzzle(maker, buffer_string(&numbered), seen);
		last_new = json_object_size(seen) > made ? tried : last_new;
	}
	advise_on_seed(maker, seed);
	buffer_free(&numbered);
	json_decref(seen);
}

/* ---- Solving a printed one ---- */

static void
solve_puzzle(struct maker *maker, const char *seed, struct board *board)
{
	struct word_search puzzle = pick_words(maker, seed);
	size_t found = 0;

	board_send(board, &maker->connection);
	const struct reply reply = connection_ask_ok(&maker->connection, "BOARD");
	puzzle.reply = &reply;
	puzzle.board = buffer_text(&board->text);
	find_places(&puzzle, text_of(maker->sheet.directions));
	for (size_t i = 0; i < puzzle.place_count; i++)
		found += i == 0 || puzzle.places[i].word != puzzle.places[i - 1].word;
	if (found < puzzle.count)
		client_raise_status(maker->client, STATUS_NO);
	worksheet_print(&maker->sheet, &puzzle);
	puzzle_free(&puzzle);
}

/* ---- The command ---- */

static void
check_command(const struct client *client)
{
	if (client->daemon.preset != NULL)
		fail("usage", "wordsearch takes no -r; for other rules, use roll with=");
	if (client->rolls > PUZZLES_MAX)
		fail("limit", "-n can be %d at most for a word search", PUZZLES_MAX);
	if (client->grid != NULL && client->rolls > 0)
		fail("usage", "--solve takes one puzzle; leave out -n");
	if (client->grid != NULL && client->own[OPTION_PICK] != NULL && client->seed_key == NULL)
		fail("usage",
		    "pick= needs the puzzle's seed= to know which words --solve should find");
}

/* Reads the options that say what a puzzle looks like. directions= overrides level=. */
static void
begin_sheet(struct maker *maker)
{
	static const char *const levels[] = { "easy", "medium", "hard" };
	static const char *const directions[] = { "E,S", "E,S,SE,NE", "all" };
	static const char *const lists[] = { "words", "clues", "none" },
	                         *const cases[] = { "upper", "lower" };
	struct client *client = maker->client;
	struct buffer *rules = &client->daemon.rule_keys;
	const int level = client_choice(client, OPTION_LEVEL, levels, COUNT_OF(levels), 2);
	const int list = client_choice(client, OPTION_LIST, lists, COUNT_OF(lists),
	    client->list.clues != NULL ? LIST_OF_CLUES : LIST_OF_WORDS);

	maker->sheet = (struct worksheet){ client, &maker->vocabulary, book_begin(client),
		(enum list_kind)list,
		client_choice(client, OPTION_CASE, cases, COUNT_OF(cases), 0) == 1,
		.has_own_directions = buffer_length(rules) > 0 };
	client->daemon.preset = "wordsearch";
	if (!maker->sheet.has_own_directions)
		buffer_printf(rules, " directions=%s", directions[level]);
}

void
run_wordsearch(struct client *client)
{
	struct maker maker = { .client = client };
	struct printed printed = { .lines_above_list = 0 };
	char chosen[SEED_BYTES_MAX];
	const char *seed = client->seed_key != NULL ? client->seed_key : chosen;

	snprintf(chosen, sizeof(chosen), "%08" PRIx32, arc4random());
	check_command(client);
	begin_sheet(&maker);
	if (client->grid != NULL)
		printed_read(&printed, client->grid);
	vocabulary_read(&maker.vocabulary, client, &printed);
	connection_open(&maker.connection, &client->daemon);
	const struct reply rules = connection_ask_ok(&maker.connection, "RULES");
	snprintf(maker.sheet.directions, sizeof(maker.sheet.directions), "%.*s",
	    TEXT_ARGS(reply_field(rules.fields, FIELD_RULE_DIRECTIONS)));
	vocabulary_prepare(
	    &maker.vocabulary, client, &maker.connection, maker.sheet.list == LIST_OF_CLUES);
	maker.pick = read_pick(client, maker.vocabulary.phrases.count);
	if (client->grid != NULL)
		solve_puzzle(&maker, seed, &printed.board);
	else
		make_puzzles(&maker, seed);
	connection_close(&maker.connection);
	book_end(&maker.sheet.book);
	vocabulary_free(&maker.vocabulary);
	buffer_free(&maker.options);
	buffer_free(&printed.contents);
	board_free(&printed.board);
}
