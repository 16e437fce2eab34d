/* The commands that answer for a board: solve, score, cells and strands. */
#include <sys/param.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "client/input.h"
#include "client/request.h"
#include "client/stream.h"
#include "client/terminal.h"
#include "proto/files/file.h"

/* Black text, on one of the terminal's 256 colours. */
#define BLACK_ON(colour) "\033[38;5;16;48;5;" #colour "m"

/* ---- Showing the words of a board ---- */

enum { GROUP_INDENT = 12 };

struct listed_word {
	struct text word, spellings;
	uint64_t points;
	bool is_bonus;
};

/*
 * Common words first, and then by points. Equals keep the daemon's order: their places in the
 * reply.
 */
static int
compare_entries(const void *a, const void *b)
{
	const struct listed_word *first = a, *second = b;

	if (first->is_bonus != second->is_bonus)
		return first->is_bonus - second->is_bonus;
	if (first->points != second->points)
		return first->points < second->points ? 1 : -1;
	return (first->word.at > second->word.at) - (first->word.at < second->word.at);
}

static void
print_group(const struct listed_word *entries, size_t count)
{
	struct buffer spelt = { 0 };
	char label[32];

	snprintf(label, sizeof(label), "%" PRIu64 " point%s", entries->points,
	    entries->points == 1 ? " " : "s");
	output_printf("%s%*s%s %s", style(BOLD), GROUP_INDENT - 1, label, style(PLAIN),
	    style(entries->is_bonus ? DIM : ""));
	struct wrap wrap = wrap_begin(MAX(GROUP_INDENT, strlen(label) + 1));
	for (size_t i = 0; i < count; i++) {
		buffer_truncate(&spelt, 0);
		add_spelt_word(&spelt, entries[i].word, entries[i].spellings);
		wrap_add(&wrap, buffer_text(&spelt));
	}
	output_printf("%s\n", style(entries->is_bonus ? PLAIN : ""));
	buffer_free(&spelt);
}

/* Groups the words by their points: the common ones, and then any bonus ones. */
static void
draw_words(const struct reply *solved)
{
	struct listed_word *entries =
	    require_memory(calloc(solved->data.length / 3 + 1, sizeof(*entries)));
	size_t count = 0;
	struct row row;

	for (struct text data = solved->data; reply_next_row(&data, &row);)
		entries[count++] =
		    (struct listed_word){ row.head, reply_field(row.fields, FIELD_SPELLING),
			    reply_number(row.fields, FIELD_POINTS),
			    text_is(reply_field(row.fields, FIELD_TIER), "bonus") };
	qsort(entries, count, sizeof(*entries), compare_entries);
	for (size_t from = 0, to = 0; from < count; from = to) {
		while (to < count && entries[to].points == entries[from].points &&
		    entries[to].is_bonus == entries[from].is_bonus)
			to++;
		if (entries[from].is_bonus && (from == 0 || !entries[from - 1].is_bonus))
			output_printf("%sBonus words:\n", from > 0 ? "\n" : "");
		print_group(&entries[from], to - from);
	}
	output_printf("%s", count > 0 ? "\n" : "");
	free(entries);
}

/* A line for each word, with its path in arrows. */
static void
draw_words_with_paths(const struct reply *solved, struct path_style path_style)
{
	size_t word_width = 0, points_width = 0;
	struct row row;

	for (struct text data = solved->data; reply_next_row(&data, &row);) {
		word_width = MAX(word_width, text_width(row.head));
		points_width = MAX(points_width, reply_field(row.fields, FIELD_POINTS).length);
	}
	for (struct text data = solved->data; reply_next_row(&data, &row);) {
		output_printf("%s%.*s%s%*s %*" PRIu64 "  ", style(BOLD), TEXT_ARGS(row.head),
		    style(PLAIN), (int)(word_width - text_width(row.head)), "", (int)points_width,
		    reply_number(row.fields, FIELD_POINTS));
		path_describe(output(), reply_field(row.fields, FIELD_PATH), path_style);
		columns_print(row.fields, COLUMNS(FIELD_NONE));
	}
	output_printf("\n");
}

static void
draw_totals(struct text fields)
{
	const uint64_t count = reply_number(fields, FIELD_COUNT),
	               score = reply_number(fields, FIELD_SCORE);
	const struct text lengths = reply_field(fields, FIELD_LENGTHS);

	output_printf("%s%" PRIu64 " word%s, %" PRIu64 " point%s%s", style(BOLD), count,
	    count == 1 ? "" : "s", score, score == 1 ? "" : "s", style(PLAIN));
	if (count > 0)
		output_printf(
		    "; the longest is %.*s", TEXT_ARGS(reply_field(fields, FIELD_LONGEST)));
	if (count > 0 && lengths.length > 0)
		output_printf("; by length, %.*s", TEXT_ARGS(lengths));
	output_printf("\n");
}

static bool
has_paths(const struct reply *reply)
{
	struct text data = reply->data;
	struct row row;

	return reply_next_row(&data, &row) && reply_field(row.fields, FIELD_PATH).length > 0;
}

static void
print_solve(const struct reply *reply)
{
	columns_print_rows(
	    reply, has_paths(reply) ? COLUMNS(FIELD_POINTS, FIELD_PATH) : COLUMNS(FIELD_POINTS));
}

static void
draw_solve(const struct answered *answered)
{
	const struct reply *reply = &answered->reply;

	draw_board(answered->board);
	if (has_paths(reply)) {
		const struct reply rules = connection_ask(answered->connection, "RULES");
		draw_words_with_paths(reply, path_style_of(answered->board, rules.fields));
	} else if (answered->client->shows) {
		print_solve(reply);
	} else {
		draw_words(reply);
	}
	draw_totals(reply->fields);
}

/* ---- solve and score: for one board, or for each line of standard input ---- */

/* More lines than this are surely boards, even if they are as many as a board has letters. */
enum { GRID_ROWS_MAX = 10 };

struct batch {
	struct client *client;
	void (*print)(const struct reply *reply);
	const char *for_bad_board; /* is printed in place of its results */
	uint64_t line;
	/* While the lines look like the rows of one board, its size. After that the width is 0. */
	size_t rows, width;
};

static void
print_score(const struct reply *reply)
{
	columns_print(reply->fields, COLUMNS(FIELD_SCORE, FIELD_LONGEST, FIELD_COUNT));
}

static void
print_solve_and_gap(const struct reply *reply)
{
	print_solve(reply);
	output_printf("\n");
}

static bool
write_line_request(void *context, struct text line, struct buffer *out)
{
	const struct batch *batch = context;

	buffer_add_string(out, verb_schemas[batch->client->command->verb].name);
	buffer_add(out, buffer_text(&batch->client->options));
	buffer_add(out, TEXT(" -- "));
	decode_add_plain_spaces(out, line);
	return true;
}

/* Prints a line in place of a bad board, so that the results stay in step with the input. */
static void
report_bad_board(struct batch *batch, struct text line, const struct reply *reply)
{
	const struct text message =
	    line.length > 0 ? reply->message : TEXT("the line is blank; put a board on each");

	if (batch->client->json)
		json_print_error(line.length > 0 ? reply->code : TEXT("board"), message);
	else
		output_printf("%s\n", batch->for_bad_board);
	complain("line %" PRIu64 ": %s: %.*s", batch->line, quote(line).text, TEXT_ARGS(message));
	client_raise_status(batch->client, STATUS_ERROR);
}

/* Notes whether the lines so far could be the rows of one board, piped in by mistake. */
static void
note_row(struct batch *batch, struct text line)
{
	size_t width = 0;

	if (line.length == 0 || (batch->rows > 0 && batch->width == 0))
		return;
	for (struct text rest = line; rest.length > 0;) {
		const int32_t rune = board_take_letter(&rest);
		width += rune != ' ' && rune != '\t' && rune != ',' && rune != ';';
	}
	batch->rows++;
	const bool fits = (batch->rows == 1 || width == batch->width) &&
	    batch->rows <= GRID_ROWS_MAX && !text_has(line, '/');
	batch->width = fits ? width : 0;
}

static void
show_line(void *context, struct text line, const struct reply *reply)
{
	struct batch *batch = context;

	batch->line++;
	note_row(batch, line);
	if (!reply->ok)
		report_bad_board(batch, line, reply);
	else if (batch->client->json)
		json_print_reply(batch->client->command->verb, reply);
	else
		batch->print(reply);
}

/*
 * Tries the options once, so that a bad one is one error and not an error for every line. Whether
 * a cell's number is good depends on the board.
 */
static void
check_options(const struct client *client, struct connection *connection)
{
	const struct verb_schema *verb = &verb_schemas[client->command->verb];
	struct text option, key, value;

	if (buffer_length(&client->options) == 0)
		return;
	buffer_add_string(&connection->out, verb->name);
	for (struct text rest = buffer_text(&client->options); text_token(&rest, &option);) {
		text_option(option, &key, &value);
		if (option_find(key, TAKES(START) | TAKES(THROUGH)) == OPTIONS)
			buffer_printf(&connection->out, " %.*s", TEXT_ARGS(option));
	}
	const struct reply reply = connection_ask(connection, " -- A");
	require_usable(&reply);
}

static void
answer_lines(struct batch batch)
{
	struct client *client = batch.client;
	struct connection connection;

	client->daemon.jobs = client->jobs;
	connection_open(&connection, &client->daemon);
	check_options(client, &connection);
	stream_run(&(struct stream){ &connection, client->jobs, NULL, write_line_request, show_line,
	    &batch, .unit = "boards" });
	if (batch.rows > 1 && batch.rows == batch.width)
		complain(
		    "warning: each line was taken for a board; if they are the rows of one, use -f FILE, or -f - for standard input");
	connection_close(&connection);
}

/* If the input is a terminal, or /dev/null, the board was more likely forgotten than is to come. */
static void
run_solve(struct client *client)
{
	const bool lists =
	    client->shows || strcasestr(buffer_string(&client->options), "paths=yes") != NULL;

	if (board_is_given(client) && client->jobs > 0)
		fail("usage", "solve takes no -j; see bogglec solve --help");
	if (board_is_given(client) || input_is_device())
		single_request_send_on_board(client,
		    &(struct single_request){ .print = print_solve,
		        .draw = draw_solve,
		        .draw_options = lists ? NULL : "show=tier,spelling" });
	else
		answer_lines((struct batch){ client, print_solve_and_gap, .for_bad_board = "" });
}

static void
run_score(struct client *client)
{
	if (board_is_given(client))
		single_request_send_on_board(
		    client, &(struct single_request){ .print = print_score });
	else
		answer_lines((struct batch){ client, print_score, .for_bad_board = "- - -" });
}

/* ---- cells: counts the words that use each tile ---- */

/* Shades each cell by how many words use it. */
static void
draw_heat(struct text board, const struct reply *cells)
{
	/* Black on pale yellow, through orange, to red. */
	static const char *const shades[] = { BLACK_ON(230), BLACK_ON(222), BLACK_ON(214),
		BLACK_ON(208), BLACK_ON(196) };
	struct mark *marks = require_memory(calloc(cells->data.length / 4 + 1, sizeof(*marks))),
	            *next = marks;
	uint64_t most = 1, cell;
	struct row row;

	for (struct text data = cells->data; reply_next_row(&data, &row);)
		most = MAX(most, reply_number(row.fields, FIELD_USES));
	for (struct text data = cells->data;
	     reply_next_row(&data, &row) && text_number(row.head, 0, SIZE_MAX, &cell); next++) {
		const uint64_t uses = reply_number(row.fields, FIELD_USES);
		*next = (struct mark){ (size_t)cell,
			uses == 0 ? DIM : shades[(uses - 1) / ((most - 1) / COUNT_OF(shades) + 1)],
			"" };
		snprintf(next->note, sizeof(next->note), "%" PRIu64, uses);
	}
	draw_marked(board, marks, (size_t)(next - marks), BOLD);
	free(marks);
}

static void
print_cells(const struct reply *reply)
{
	columns_print_rows(reply, COLUMNS(FIELD_TILE, FIELD_STARTS, FIELD_USES));
}

static void
draw_cells(const struct answered *answered)
{
	draw_heat(answered->board, &answered->reply);
	output_printf("Beside each tile, the words that use it. Tiles in no word: %" PRIu64 ".\n",
	    reply_number(answered->reply.fields, FIELD_UNUSED));
}

static void
run_cells(struct client *client)
{
	single_request_send_on_board(
	    client, &(struct single_request){ .print = print_cells, .draw = draw_cells });
}

/* ---- strands: fills a board with words ---- */

enum { FILLING_CELLS_MAX = 64 };

/* The spangram is yellow, as in the game. */
static const char *
strand_colour(size_t strand)
{
	static const char *const colours[] = { BLACK_ON(117), BLACK_ON(114), BLACK_ON(218),
		BLACK_ON(141), BLACK_ON(209), BLACK_ON(252), BLACK_ON(37), BLACK_ON(180),
		BLACK_ON(69), BLACK_ON(194) };

	return strand == 0 ? BLACK_ON(220) : colours[(strand - 1) % COUNT_OF(colours)];
}

/* Each tile points to the next. Without colour, it has its strand's number too. */
static void
draw_filling(struct text board, struct text paths)
{
	const size_t columns = path_style_of(board, TEXT("")).columns;
	struct mark marks[FILLING_CELLS_MAX] = { { 0 } };
	struct text cells;
	size_t count = 0;

	for (size_t strand = 0; text_split(&paths, '/', &cells); strand++) {
		const struct path path = path_of(cells);
		for (size_t i = 0; i < path.steps && path.cells[i] < FILLING_CELLS_MAX; i++) {
			struct mark *mark = &marks[path.cells[i]];
			*mark = (struct mark){ path.cells[i], strand_colour(strand), "" };
			snprintf(mark->note, sizeof(mark->note), "%.0d%s",
			    output_has_colour() ? 0 : (int)strand + 1,
			    i + 1 < path.steps ? step_arrow(path_step(&path, i, columns)) : "·");
		}
	}
	for (size_t cell = 0; cell < FILLING_CELLS_MAX; cell++)
		if (marks[cell].style != NULL)
			marks[count++] = marks[cell];
	draw_marked(board, marks, count, DIM);
}

/* Lists each strand with its colour and its path. */
static void
draw_key(struct text board, struct row filling)
{
	const struct path_style path_style = path_style_of(board, TEXT(""));
	struct text paths = reply_field(filling.fields, FIELD_PATHS), word, cells;

	for (size_t strand = 0;
	     text_split(&filling.head, ',', &word) && text_split(&paths, '/', &cells); strand++) {
		output_printf("%3zu %s %.*s %s ", strand + 1, style(strand_colour(strand)),
		    TEXT_ARGS(word), style(PLAIN));
		path_describe(output(), cells, path_style);
		output_printf("%s\n", strand == 0 ? "  (the spangram)" : "");
	}
}

/* Draws the first filling, and lists the others. */
static void
draw_strands(struct text board, const struct reply *fillings)
{
	struct text data = fillings->data, word;
	struct row row;

	if (!reply_next_row(&data, &row))
		return;
	draw_filling(board, reply_field(row.fields, FIELD_PATHS));
	draw_key(board, row);
	output_printf("%s", data.length > 0 ? "\nLess likely:\n" : "");
	while (reply_next_row(&data, &row)) {
		struct wrap wrap = wrap_begin(1);
		output_printf(" ");
		while (text_split(&row.head, ',', &word))
			wrap_add(&wrap, word);
		output_printf("\n");
	}
}

static void
print_strands(const struct reply *reply)
{
	struct text word;
	struct row row;

	for (struct text data = reply->data; reply_next_row(&data, &row);)
		while (text_split(&row.head, ',', &word))
			output_printf("%.*s%c", TEXT_ARGS(word), row.head.at != NULL ? ' ' : '\n');
}

/* Says so if there is no filling, or if the search stopped early. */
static void
warn_if_incomplete(struct client *client, const struct reply *reply)
{
	const bool is_complete = text_is(reply_field(reply->fields, FIELD_COMPLETE), "yes");

	if (reply->data.length == 0) {
		complain(is_complete
		        ? "there is no way to fill the board; check its letters, words= and with=, which must name any word that the dictionary lacks"
		        : "the search stopped early, and had found no way to fill the board; narrow it with words= or with=");
		client_raise_status(client, STATUS_NO);
	} else if (!is_complete) {
		complain(
		    "the search stopped early, and these are the best so far; narrow it with words= or with=");
	}
}

/*
 * The rules are sent twice: the board is read under the connection's, but STRANDS uses only those
 * in its own request.
 */
static void
run_strands(struct client *client)
{
	struct daemon_choice *daemon = &client->daemon;
	const bool has_rules_key = !daemon_default_preset(daemon, "strands");
	struct connection connection;
	struct board board;

	board_take(&board, client, SIZE_MAX);
	connection_open(&connection, daemon);
	board_send(&board, &connection);
	const struct reply reply = connection_ask_ok(&connection, "STRANDS%s%s%s%s",
	    has_rules_key ? "" : " rules=", has_rules_key ? "" : daemon->preset,
	    buffer_string(&daemon->rule_keys), buffer_string(&client->options));
	if (client->json)
		json_print_reply(VERB_STRANDS, &reply);
	else if (output_is_terminal())
		draw_strands(buffer_text(&board.text), &reply);
	else
		print_strands(&reply);
	warn_if_incomplete(client, &reply);
	connection_close(&connection);
	board_free(&board);
}

/* ---- The commands ---- */

const struct command solving_commands[] = {
	{
	    .name = "solve",
	    .verb = VERB_SOLVE,
	    .group = GROUP_SOLVING,
	    .synopsis = "[BOARD | -f FILE | -j N] [limit=N] [paths=yes] [key=value]",
	    .summary = "list a board's words",
	    .details =
	        "Prints WORD POINTS for each word, and with paths=yes its cells. On a terminal\n"
	        "it draws the board, the words by their points or with arrows, and the totals.\n"
	        "  sort=points|alpha|length|rank\n"
	        "  only=common|bonus  common=N  show=rank,tier,spelling  skill=0..100  seed=S\n"
	        "  except=WORD,WORD  prefix=LETTERS  start=CELL  through=CELL\n"
	        "-f reads rows, a table, or a JSON grid; - is standard input. With no board,\n"
	        "each line that is piped in is one, and a blank line follows its words.\n",
	    .example = "bogglec solve PERS/LATG/SINE/TERS limit=10",
	    .flags = FLAG(FILE) | FLAG(JOBS),
	    .arguments_most = SIZE_MAX,
	    .run = run_solve,
	},
	{
	    .name = "score",
	    .verb = VERB_SCORE,
	    .group = GROUP_SOLVING,
	    .synopsis = "[BOARD | -f FILE | -j N] [show=lengths]",
	    .summary = "total one board, or many",
	    .details =
	        "Prints SCORE LONGEST COUNT. With no board, it does so for each line of standard\n"
	        "input, in order, over N connections; a bad or blank line gives \"- - -\".\n"
	        "  only=common|bonus  except=WORD,WORD  prefix=LETTERS  start=CELL  through=CELL\n",
	    .example = "echo perslatgsineters | bogglec score",
	    .flags = FLAG(FILE) | FLAG(JOBS),
	    .arguments_most = SIZE_MAX,
	    .run = run_score,
	},
	{
	    .name = "cells",
	    .verb = VERB_CELLS,
	    .group = GROUP_SOLVING,
	    .synopsis = "BOARD|-f FILE [except=WORD,WORD]",
	    .summary = "count words by tile",
	    .details =
	        "Prints CELL TILE STARTS USES for each tile: how many words have a path that\n"
	        "starts there, and that passes through. On a terminal it draws a heat map.\n",
	    .example = "bogglec cells CAX/TSZ",
	    .flags = FLAG(FILE),
	    .arguments_most = SIZE_MAX,
	    .run = run_cells,
	},
	{
	    .name = "strands",
	    .verb = VERB_STRANDS,
	    .group = GROUP_SOLVING,
	    .synopsis = "BOARD|-f FILE [words=N] [with=WORD,WORD] [limit=10]",
	    .summary = "solve a Strands puzzle",
	    .details =
	        "Prints the ways to fill the board with words, the likeliest first. Each line\n"
	        "begins with the spangram, which touches two opposite sides. words= counts that\n"
	        "too, and with= names words that you know. It exits 1 if there is no way.\n"
	        "On a terminal it draws the first.\n",
	    .example = "bogglec strands QUIT/STAC words=2 limit=1",
	    .flags = FLAG(FILE),
	    .arguments_most = SIZE_MAX,
	    .run = run_strands,
	},
	{ .name = NULL },
};
