#include "client/commands/judge.h"

#include "client/net/stream.h"
#include "client/output/json.h"
#include "client/output/output.h"
#include "proto/files/decode.h"
#include "proto/files/file.h"

enum { INPUT_MIB_MAX = 64, DICTIONARY_MAX = 1000000, WORDS_A_REQUEST = 4000 };

struct judging {
	const struct client *client;
	const struct judge *judge;
	struct text requests;
};

static bool
next_line(struct judge_input *input, struct text *line)
{
	while (text_line(&input->rest, line)) {
		input->line++;
		*line = decode_trim(*line);
		if (line->length > 0)
			return true;
	}
	return false;
}

static struct text
expect(struct judge_input *input, const char *what)
{
	struct text line;

	if (!next_line(input, &line))
		fail("input", "line %zu: the input is cut off; expected %s", input->line + 1, what);
	return line;
}

uint64_t
judge_input_number(struct judge_input *input, const char *what, uint64_t most)
{
	const struct text line = expect(input, what);
	uint64_t number;

	if (!text_number(line, 0, most, &number))
		fail("input", "line %zu: expected %s (up to %zu), not %s", input->line, what,
		    (size_t)most, quote(line).text);
	return number;
}

/* In capitals, as a "Qu" would be one tile. */
static bool
add_letters(struct judge_input *input, struct text line)
{
	char *out = require_memory(buffer_reserve(&input->requests, line.length));

	for (size_t i = 0; i < line.length; i++) {
		if (!ascii_is_letter(text_byte(line, i)))
			return false;
		*out++ = (char)ascii_upper(text_byte(line, i));
	}
	buffer_commit(&input->requests, out);
	return true;
}

void
judge_input_word(struct judge_input *input)
{
	const struct text line = expect(input, "a word");

	buffer_add_byte(&input->requests, ' ');
	if (line.length > WORD_LETTERS_MAX || !add_letters(input, line))
		fail("input", "line %zu: expected a word of up to %d letters from A to Z, not %s",
		    input->line, WORD_LETTERS_MAX, quote(line).text);
}

void
judge_input_board(struct judge_input *input, uint64_t side)
{
	buffer_add_byte(&input->requests, ' ');
	for (uint64_t row = 0; row < side; row++) {
		const struct text line = expect(input, "a row of the board");
		if (line.length != side || !add_letters(input, line))
			fail("input", "line %zu: expected a row of %zu letters, not %s",
			    input->line, (size_t)side, quote(line).text);
		buffer_add_byte(&input->requests, '/');
	}
	buffer_add_byte(&input->requests, '\n');
}

void
judge_input_dictionary(struct judge_input *input)
{
	const uint64_t count = judge_input_number(input, "the number of words", DICTIONARY_MAX);

	for (uint64_t i = 0; i < count; i++) {
		if (i % WORDS_A_REQUEST == 0)
			buffer_add(&input->requests, TEXT("ADD"));
		judge_input_word(input);
		if (i + 1 == count || (i + 1) % WORDS_A_REQUEST == 0)
			buffer_add_byte(&input->requests, '\n');
	}
}

static void
read_input(struct judge_input *input, const struct judge *judge)
{
	const struct decode_hints hints = { .latin1 = true, .mend = "the judges' input is ASCII" };
	struct buffer contents = { 0 };
	struct decoded decoded;
	struct error error;
	struct text spare;

	if (!file_read(NULL, INPUT_MIB_MAX, &contents, NULL, &error) ||
	    !decode_text(&decoded, buffer_text(&contents), &hints, &error))
		fail("input", "standard input: %s", error.text);
	input->rest = decoded.text;
	buffer_printf(&input->requests, "DICT empty lang=en\nRULES %s\n", judge->rules);
	judge->read(input);
	if (next_line(input, &spare))
		fail("input", "line %zu: %s is past the end; is a count too small?", input->line,
		    quote(spare).text);
	require_memory(input->requests.failed ? NULL : input);
	decode_free(&decoded);
	buffer_free(&contents);
}

static bool
next_request(void *context, struct text *line)
{
	return text_line(&((struct judging *)context)->requests, line);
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
	const struct judging *judging = context;
	const struct text verb = text_of(judging->judge->verb);

	reply_require_ok(reply);
	if (!text_skip(&line, verb))
		return;
	if (judging->client->json)
		json_print_reply(verb, reply);
	else
		judging->judge->print(reply);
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
	struct judge_input input = { .line = 0 };
	struct connection connection;

	read_input(&input, judge);
	struct judging judging = { client, judge, buffer_text(&input.requests) };
	connection_open(&connection, client);
	stream_run(
	    &(struct stream){ &connection, 1, next_request, request, answer, .context = &judging });
	connection_close(&connection);
	buffer_free(&input.requests);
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
