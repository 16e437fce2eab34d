#include "client/commands/judge.h"

#include "client/net/stream.h"
#include "client/output/json.h"
#include "client/output/output.h"
#include "proto/files/decode.h"
#include "proto/files/file.h"

enum { INPUT_MIB_MAX = 64, DICTIONARY_MAX = 1000000, WORDS_A_REQUEST = 4000 };

struct sitting {
	const struct client *client;
	const struct judge *judge;
	struct text requests;
};

static bool
next_line(struct exam *exam, struct text *line)
{
	while (text_line(&exam->rest, line)) {
		exam->line++;
		*line = decode_trim(*line);
		if (line->length > 0)
			return true;
	}
	return false;
}

static struct text
expect(struct exam *exam, const char *what)
{
	struct text line;

	if (!next_line(exam, &line))
		fail("input", "line %zu: the input is cut off; expected %s", exam->line + 1, what);
	return line;
}

uint64_t
exam_number(struct exam *exam, const char *what, uint64_t most)
{
	const struct text line = expect(exam, what);
	uint64_t number;

	if (!text_number(line, 0, most, &number))
		fail("input", "line %zu: expected %s (up to %zu), not %s", exam->line, what,
		    (size_t)most, quote(line).text);
	return number;
}

/* In capitals, as a "Qu" would be one tile. */
static bool
add_letters(struct exam *exam, struct text line)
{
	char *out = require_memory(buffer_reserve(&exam->requests, line.length));

	for (size_t i = 0; i < line.length; i++) {
		if (!ascii_is_letter(text_byte(line, i)))
			return false;
		*out++ = (char)ascii_upper(text_byte(line, i));
	}
	buffer_commit(&exam->requests, out);
	return true;
}

void
exam_word(struct exam *exam)
{
	const struct text line = expect(exam, "a word");

	buffer_add_byte(&exam->requests, ' ');
	if (line.length > WORD_LETTERS_MAX || !add_letters(exam, line))
		fail("input", "line %zu: expected a word of up to %d letters from A to Z, not %s",
		    exam->line, WORD_LETTERS_MAX, quote(line).text);
}

void
exam_board(struct exam *exam, uint64_t side)
{
	buffer_add_byte(&exam->requests, ' ');
	for (uint64_t row = 0; row < side; row++) {
		const struct text line = expect(exam, "a row of the board");
		if (line.length != side || !add_letters(exam, line))
			fail("input", "line %zu: expected a row of %zu letters, not %s", exam->line,
			    (size_t)side, quote(line).text);
		buffer_add_byte(&exam->requests, '/');
	}
	buffer_add_byte(&exam->requests, '\n');
}

void
exam_dictionary(struct exam *exam)
{
	const uint64_t count = exam_number(exam, "the number of words", DICTIONARY_MAX);

	for (uint64_t i = 0; i < count; i++) {
		if (i % WORDS_A_REQUEST == 0)
			buffer_add(&exam->requests, TEXT("ADD"));
		exam_word(exam);
		if (i + 1 == count || (i + 1) % WORDS_A_REQUEST == 0)
			buffer_add_byte(&exam->requests, '\n');
	}
}

static void
read_exam(struct exam *exam, const struct judge *judge)
{
	const struct decode_hints hints = { .latin1 = true, .mend = "the judges' input is ASCII" };
	struct buffer input = { 0 };
	struct decoded decoded;
	struct error error;
	struct text spare;

	if (!file_read(NULL, INPUT_MIB_MAX, &input, NULL, &error) ||
	    !decode_text(&decoded, buffer_text(&input), &hints, &error))
		fail("input", "standard input: %s", error.text);
	exam->rest = decoded.text;
	buffer_printf(&exam->requests, "DICT empty lang=en\nRULES %s\n", judge->rules);
	judge->read(exam);
	if (next_line(exam, &spare))
		fail("input", "line %zu: %s is past the end; is a count too small?", exam->line,
		    quote(spare).text);
	require_memory(exam->requests.failed ? NULL : exam);
	decode_free(&decoded);
	buffer_free(&input);
}

static bool
next_request(void *context, struct text *line)
{
	return text_line(&((struct sitting *)context)->requests, line);
}

static bool
request(void *context, struct text line, struct buffer *out)
{
	(void)context;
	buffer_add(out, line);
	return true;
}

static void
answer(void *context, struct text line, const struct reply *reply)
{
	const struct sitting *sitting = context;
	const struct text verb = text_of(sitting->judge->verb);

	reply_require_ok(reply);
	if (!text_skip(&line, verb))
		return;
	if (sitting->client->json)
		json_print_reply(verb, reply);
	else
		sitting->judge->print(reply);
}

static const struct judge *
find_judge(const struct client *client)
{
	if (client->dict || client->dict_key || client->preset ||
	    buffer_length(&client->rule_keys) + buffer_length(&client->options) > 0)
		fail(
		    "usage", "a judge has its own words and rules; leave out -d, -r and key=value");
	for (size_t i = 0; i < judge_count && client->count > 0; i++)
		if (text_is(text_of(client->arguments[0]), judges[i].name))
			return &judges[i];
	fail("usage", "name a judge: %s", client->command->synopsis);
}

static void
run(struct client *client)
{
	const struct judge *judge = find_judge(client);
	struct exam exam = { .line = 0 };
	struct link link;

	read_exam(&exam, judge);
	struct sitting sitting = { client, judge, buffer_text(&exam.requests) };
	link_open(&link, client);
	stream_run(
	    &(struct stream){ &link, 1, next_request, request, answer, .context = &sitting });
	link_close(&link);
	buffer_free(&exam.requests);
}

const struct subcommand subcommand_judge = {
	.name = "judge",
	.synopsis = "algospot|boj9202|boj11521",
	.summary = "solve an online judge's problem, in its own format",
	.details = "Reads that judge's input on standard input, and prints its output.\n",
	.example = "printf '1\\nCATS\\n1\\nCATS\\nXXXX\\nXXXX\\nXXXX\\n' | bogglec judge boj9202",
	.flags = "",
	.arguments_most = 1,
	.daemon = DAEMON_EMPTY,
	.run = run,
};
