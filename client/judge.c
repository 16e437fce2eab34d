/*
 * The command `judge`, which solves the problems of online judges. It turns all of a problem's
 * input into requests, sends them, and prints the replies in the judge's format.
 */
#include "client/command.h"
#include "client/input.h"
#include "client/stream.h"
#include "proto/bounds.h"
#include "proto/files/file.h"

/* ---- Reading a problem's input ---- */

enum { DICTIONARY_MAX = 1000000 };

/* The functions that read it skip blank lines, and fail with the number of a wrong line. */
struct judge_input {
	struct text rest;
	size_t line;
	struct buffer words;    /* of its dictionary, with a space before each */
	struct buffer requests; /* a line each */
	/* By two letters, a bit for each board on which they touch. Past 64, boards share bits. */
	uint64_t touching['Z' + 1]['Z' + 1], boards;
};

static bool
next_line(struct judge_input *input, struct text *line)
{
	while (text_line(&input->rest, line)) {
		input->line++;
		*line = text_trim_unicode(*line);
		if (line->length > 0)
			return true;
	}
	return false;
}

static struct text
expect_line(struct judge_input *input, const char *what)
{
	struct text line;

	if (!next_line(input, &line))
		fail("input", "line %zu: the input is cut off; expected %s", input->line + 1, what);
	return line;
}

static uint64_t
read_number(struct judge_input *input, const char *what, uint64_t most)
{
	const struct text line = expect_line(input, what);
	uint64_t number;

	if (!text_number(line, 0, most, &number))
		fail("input", "line %zu: expected %s (up to %zu), not %s", input->line, what,
		    (size_t)most, quote(line).text);
	return number;
}

static bool
is_letters(struct text line)
{
	for (size_t i = 0; i < line.length; i++)
		if (!ascii_is_letter(text_byte(line, i)))
			return false;
	return true;
}

/* Letters are sent as capitals, because "Qu" would be one tile. */
static void
add_capitals(struct buffer *out, struct text letters)
{
	char *end = buffer_reserve(out, letters.length);

	for (size_t i = 0; i < letters.length && end != NULL; i++)
		*end++ = (char)ascii_upper(text_byte(letters, i));
	if (end != NULL)
		buffer_commit(out, end);
}

static void
read_word(struct judge_input *input, struct buffer *out)
{
	const struct text line = expect_line(input, "a word");

	buffer_add_byte(out, ' ');
	if (line.length > WORD_LETTERS_MAX || !is_letters(line))
		fail("input", "line %zu: expected a word of up to %d letters from A to Z, not %s",
		    input->line, WORD_LETTERS_MAX, quote(line).text);
	add_capitals(out, line);
}

/* Notes which letters touch on a board. A judge may read Q as QU. */
static void
note_touching(struct judge_input *input, struct text rows, size_t side)
{
	const uint64_t board = UINT64_C(1) << input->boards++ % 64;
	const size_t width = side + 1; /* with the slash */
	const size_t steps[] = { 1, width - 1, width, width + 1 };

	for (size_t at = 0; at < rows.length; at++)
		for (size_t i = 0; i < COUNT_OF(steps) && at + steps[i] < rows.length; i++) {
			const uint8_t one = text_byte(rows, at),
			              other = text_byte(rows, at + steps[i]);
			input->touching[one][other] |= board;
			input->touching[other][one] |= board;
		}
	for (size_t letter = 'A'; letter <= 'Z'; letter++)
		input->touching['U'][letter] |= input->touching['Q'][letter];
	input->touching['Q']['U'] = UINT64_MAX;
}

/* Appends the rows of a square board, and ends the request. */
static void
read_board(struct judge_input *input, uint64_t side)
{
	buffer_add_byte(&input->requests, ' ');
	const size_t before = buffer_length(&input->requests);
	for (uint64_t row = 0; row < side; row++) {
		const struct text line = expect_line(input, "a row of the board");
		if (line.length != side || !is_letters(line))
			fail("input", "line %zu: expected a row of %zu letters, not %s",
			    input->line, (size_t)side, quote(line).text);
		add_capitals(&input->requests, line);
		buffer_add_byte(&input->requests, '/');
	}
	require_buffer(&input->requests);
	note_touching(input, text_after(buffer_text(&input->requests), before), (size_t)side);
	buffer_add_byte(&input->requests, '\n');
}

/* A count, and that many words. */
static void
read_dictionary(struct judge_input *input)
{
	const uint64_t count = read_number(input, "the number of words", DICTIONARY_MAX);

	for (uint64_t i = 0; i < count; i++)
		read_word(input, &input->words);
}

static void
expect_end(struct judge_input *input)
{
	struct text spare;

	if (next_line(input, &spare))
		fail("input", "line %zu: %s is past the end; is a count too small?", input->line,
		    quote(spare).text);
	require_buffer(&input->words);
	require_buffer(&input->requests);
}

/* ---- Sending its dictionary ---- */

/* The daemon adds so many at once, without handing the request to a worker. */
enum { WORDS_PER_REQUEST = 500 };

static bool
could_be_on_a_board(const struct judge_input *input, struct text word)
{
	uint64_t boards = UINT64_MAX;

	for (size_t i = 1; i < word.length; i++)
		boards &= input->touching[text_byte(word, i - 1)][text_byte(word, i)];
	return boards != 0;
}

/* Adding the words takes far longer than solving a few boards, so most are left out unsent. */
static void
write_additions(const struct judge_input *input, struct buffer *out)
{
	struct text rest = buffer_text(&input->words), word;
	size_t count = 0;

	while (text_split(&rest, ' ', &word)) {
		if (word.length == 0 || !could_be_on_a_board(input, word))
			continue;
		buffer_add(out, count++ % WORDS_PER_REQUEST == 0 ? TEXT("\nADD ") : TEXT(" "));
		buffer_add(out, word);
	}
}

/* ---- The judges ---- */

enum { COUNT_MAX = 1000000 };

static void
read_algospot(struct judge_input *input)
{
	const uint64_t cases = read_number(input, "the number of cases", COUNT_MAX);
	for (uint64_t i = 0; i < cases; i++) {
		buffer_add(&input->requests, TEXT("BOARD"));
		read_board(input, 5);
		const uint64_t words = read_number(input, "the number of words", COUNT_MAX);
		for (uint64_t j = 0; j < words; j++) {
			buffer_add(&input->requests, TEXT("WORD"));
			read_word(input, &input->requests);
			buffer_add_byte(&input->requests, '\n');
		}
	}
}

static void
print_algospot(const struct reply *reply)
{
	output_printf("%.*s %s\n", TEXT_ARGS(reply_field(reply->fields, FIELD_WORD)),
	    text_is(reply_field(reply->fields, FIELD_FOUND), "yes") ? "YES" : "NO");
}

static void
read_boj9202(struct judge_input *input)
{
	read_dictionary(input);
	const uint64_t boards = read_number(input, "the number of boards", COUNT_MAX);
	for (uint64_t i = 0; i < boards; i++) {
		buffer_add(&input->requests, TEXT("SCORE"));
		read_board(input, 4);
	}
}

static void
print_boj9202(const struct reply *reply)
{
	columns_print(reply->fields, COLUMNS(FIELD_SCORE, FIELD_LONGEST, FIELD_COUNT));
}

static void
read_boj11521(struct judge_input *input)
{
	read_dictionary(input);
	for (;;) {
		const uint64_t side =
		    read_number(input, "a board's side, or 0 at the end", BOARD_SIDE_MAX);
		if (side == 0)
			return;
		buffer_add(&input->requests, TEXT("SOLVE sort=alpha"));
		read_board(input, side);
	}
}

static void
print_boj11521(const struct reply *reply)
{
	struct row row;

	for (struct text data = reply->data; reply_next_row(&data, &row);) {
		for (size_t i = 0; i < row.head.length; i++)
			buffer_add_byte(output(), (char)(row.head.at[i] | 0x20));
		buffer_add_byte(output(), '\n');
	}
	output_printf("-\n");
}

static const struct judge {
	const char *name, *rules;
	void (*read)(struct judge_input *input);
	enum verb verb; /* of the requests whose replies are printed */
	void (*print)(const struct reply *reply);
} judges[] = {
	{ "algospot", "algospot", read_algospot, VERB_WORD, print_algospot },
	{ "boj9202", "boj9202", read_boj9202, VERB_SCORE, print_boj9202 },
	{ "boj11521", "boggle min=1", read_boj11521, VERB_SOLVE, print_boj11521 },
};

/* ---- The command ---- */

enum { INPUT_MIB_MAX = 64 };

struct judging {
	const struct client *client;
	const struct judge *judge;
	struct text requests;
};

/* Reads all of the input, and writes the requests for it. */
static void
write_requests(struct buffer *out, const struct judge *judge)
{
	struct buffer contents = { 0 };

	input_read("-", INPUT_MIB_MAX, &contents);
	struct judge_input input = { .rest = buffer_text(&contents) };
	judge->read(&input);
	expect_end(&input);
	buffer_printf(out, "DICT empty lang=en\nRULES %s", judge->rules);
	write_additions(&input, out);
	buffer_add_byte(out, '\n');
	buffer_add(out, buffer_text(&input.requests));
	require_buffer(out);
	buffer_free(&input.words);
	buffer_free(&input.requests);
	buffer_free(&contents);
}

static bool
next_request(void *context, struct text *line)
{
	return text_line(&((struct judging *)context)->requests, line);
}

static bool
copy_request(void *context, struct text line, struct buffer *out)
{
	(void)context;
	buffer_add(out, line);
	return true;
}

static void
show_reply(void *context, struct text line, const struct reply *reply)
{
	const struct judging *judging = context;
	const enum verb verb = judging->judge->verb;

	require_ok(reply);
	if (!text_skip(&line, text_of(verb_schemas[verb].name)))
		return;
	if (judging->client->json)
		json_print_reply(verb, reply);
	else
		judging->judge->print(reply);
}

static const struct judge *
find_judge(const struct client *client)
{
	if (client->daemon.dict || client->daemon.dict_key || client->daemon.preset ||
	    buffer_length(&client->daemon.rule_keys) + buffer_length(&client->options) > 0)
		fail(
		    "usage", "a judge has its own words and rules; leave out -d, -r and key=value");
	for (size_t i = 0; i < COUNT_OF(judges) && client->count > 0; i++)
		if (text_is(text_of(client->arguments[0]), judges[i].name))
			return &judges[i];
	fail("usage", "name a judge: %s", client->command->synopsis);
}

static void
run_judge(struct client *client)
{
	const struct judge *judge = find_judge(client);
	struct buffer requests = { 0 };
	struct connection connection;

	write_requests(&requests, judge);
	struct judging judging = { client, judge, buffer_text(&requests) };
	connection_open(&connection, &client->daemon);
	stream_run(&(struct stream){
	    &connection, 1, next_request, copy_request, show_reply, .context = &judging });
	connection_close(&connection);
	buffer_free(&requests);
}

const struct command judge_commands[] = {
	{
	    .name = "judge",
	    .verb = VERB_UNKNOWN,
	    .group = GROUP_SOLVING,
	    .synopsis = "algospot|boj9202|boj11521",
	    .summary = "solve a judge's problem",
	    .details = "Reads that judge's input on standard input, and prints its output.\n",
	    .example =
	        "printf '1\\nCATS\\n1\\nCATS\\nXXXX\\nXXXX\\nXXXX\\n' | bogglec judge boj9202",
	    .arguments_most = 1,
	    .daemon = DAEMON_EMPTY,
	    .run = run_judge,
	},
	{ .name = NULL },
};
