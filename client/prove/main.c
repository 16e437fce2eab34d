/* bogglec-prove: the helper that chooses a bound, has the parts run, and prints their boards. */
#include <sys/param.h>

#include <inttypes.h>
#include <stdlib.h>

#include "client/prove/lanes.h"
#include "proto/bounds.h"
#include "proto/clock.h"

/* A part that runs out of time is lost, and a private daemon has nobody else to serve. */
#define PRIVATE_TIME_LIMIT (120 * SECOND)

enum { BEST_TRIES = 200000, LETTERS_GUESSED = 26 };

/* With English, the work is about the 3/5th power of the count of boards, and a part is 2^21 of it.
 */
static uint32_t
guess_halvings(const struct client *client, struct part whole, size_t lanes)
{
	struct text size = client_option(client, OPTION_SIZE),
	            letters = client_option(client, OPTION_LETTERS), item;
	uint64_t rows = 0, columns = 0, count = letters.length > 0 ? 0 : LETTERS_GUESSED;

	while (letters.length > 0 && text_split(&letters, ',', &item))
		count++;
	if (text_split(&size, 'x', &item) && text_number(item, 1, 16, &rows))
		text_number(size, 1, 16 / rows, &columns);
	count = MIN(count, LETTERS_GUESSED);
	const int cubed_bits = 63 - __builtin_clzll(count * count * count);
	const int halvings =
	    (int)(rows * columns) * cubed_bits / 5 - 21 - (63 - __builtin_clzll(whole.of));
	const int to_share = lanes > 1 ? 66 - __builtin_clzll(lanes) : 0; /* some for each lane */
	return halvings > 0 ? (uint32_t)MAX(halvings, to_share) : 0;
}

/* Learns what is to be proved, and opens the journal. */
static void
begin_proof(struct prover *prover)
{
	static const enum option claimed[] = { OPTION_SIZE, OPTION_LETTERS, OPTION_SCORE,
		OPTION_COUNT, OPTION_PART };
	const struct client *client = prover->client;
	const struct text part = client_option(client, OPTION_PART);
	struct buffer *request = &prover->identity.claim.items[CLAIM_REQUEST];
	struct part whole = { 1, 1 };
	struct error error;

	if (part.length > 0 && !part_read(part, &whole.number, &whole.of, &error))
		fail("usage", "%s", error.text);
	for (size_t i = 0; i < COUNT_OF(claimed); i++)
		client_add_options(client, OPTION_BIT(claimed[i]), request);
	buffer_consume(request, MIN(buffer_length(request), 1)); /* its first space */
	lanes_open(prover);
	client_add_options(client, TAKES(SIZE) | TAKES(LETTERS) | TAKES(TIME), &prover->options);
	prover->parts = parts_begin(whole, guess_halvings(client, whole, prover->lane_count));
	prover->journal.path = client->journal;
}

/* Takes the user's bound; or else the score of the best board that a short search finds. */
static void
choose_bound(struct prover *prover)
{
	struct connection *connection = &prover->lanes[0].connection;
	const char *options = buffer_string(&prover->options);
	struct buffer given = { 0 };

	client_add_options(prover->client, TAKES(SCORE) | TAKES(COUNT), &given);
	/* A tiny part shows up a mistake before any time is spent, or a journal is begun.
	 */
	const struct reply trial = connection_ask(connection, "PROVE%s%s part=2/%" PRIu64, options,
	    buffer_length(&given) > 0 ? buffer_string(&given) : " score=1000000000-", PARTS_MAX);
	if (!text_is(trial.code, "timeout") && !text_is(trial.code, "busy"))
		require_ok(&trial);
	journal_open(&prover->journal, &prover->identity.claim, &prover->bound, &prover->parts,
	    &prover->boards);
	if (buffer_length(&given) > 0) {
		buffer_truncate(&prover->bound, 0);
		buffer_add(&prover->bound, text_trim(buffer_text(&given)));
	} else if (buffer_length(&prover->bound) == 0) {
		const struct reply best =
		    connection_ask_ok(connection, "BEST%s seed=1 tries=%d", options, BEST_TRIES);
		buffer_printf(
		    &prover->bound, "score=%" PRIu64 "-", reply_number(best.fields, FIELD_SCORE));
	}
	journal_begin(&prover->journal, &prover->identity.claim, buffer_text(&prover->bound));
	buffer_free(&given);
}

struct result {
	uint64_t value;
	struct row row;
};

static int
compare_results(const void *a, const void *b)
{
	const struct result *first = a, *second = b;

	if (first->value != second->value)
		return first->value > second->value ? -1 : 1;
	return text_compare(first->row.head, second->row.head);
}

/* Writes the boards of all parts as one reply. With no bound it keeps only the best. */
static void
merge_results(const struct prover *prover, bool has_bound, struct buffer *out)
{
	const enum field goal =
	    client_option(prover->client, OPTION_COUNT).length > 0 ? FIELD_COUNT : FIELD_SCORE;
	struct buffer all = { 0 };
	struct result result;

	for (struct text data = buffer_text(&prover->boards); reply_next_row(&data, &result.row);) {
		result.value = reply_number(result.row.fields, goal);
		buffer_add(&all, (struct text){ (const char *)&result, sizeof(result) });
	}
	require_buffer(&all);
	struct result *results = (void *)all.bytes;
	size_t count = buffer_length(&all) / sizeof(result);
	if (count > 0)
		qsort(results, count, sizeof(result), compare_results);
	while (!has_bound && count > 0 && results[count - 1].value < results[0].value)
		count--;
	for (size_t i = 0; i < count; i++)
		buffer_printf(out, "* %.*s\n", TEXT_ARGS(results[i].row.line));
	buffer_printf(out, "OK count=%zu", count);
	require_buffer(out);
	buffer_free(&all);
}

static void
print_results(const struct prover *prover, bool has_bound)
{
	struct buffer merged = { 0 };
	struct reply reply;
	struct row row;

	require_buffer(&prover->boards);
	merge_results(prover, has_bound, &merged);
	const struct text text = buffer_text(&merged);
	const size_t status = text_find(text, TEXT("OK count="));
	reply_parse(&reply, text_first(text, status), text_after(text, status));
	if (prover->client->json)
		json_print_reply(VERB_PROVE, &reply);
	while (!prover->client->json && reply_next_row(&reply.data, &row)) {
		output_printf(
		    "%" PRIu64 " %.*s", reply_number(row.fields, FIELD_SCORE), TEXT_ARGS(row.head));
		if (output_is_terminal())
			output_printf("  %" PRIu64 " words", reply_number(row.fields, FIELD_COUNT));
		output_printf("\n");
	}
	buffer_free(&merged);
}

static void
end_proof(struct prover *prover)
{
	lanes_close(prover);
	journal_close(&prover->journal);
	parts_free(&prover->parts);
	buffer_free(&prover->bound);
	buffer_free(&prover->options);
	buffer_free(&prover->boards);
}

static void
run_prove(struct client *client)
{
	static struct prover prover;
	const bool has_bound = client_option(client, OPTION_SCORE).length +
	        client_option(client, OPTION_COUNT).length >
	    0;

	if (!has_bound && client_option(client, OPTION_PART).length > 0)
		fail(
		    "usage", "part= needs a bound that all of the parts share, such as score=500-");
	prover.client = client;
	client->daemon.jobs = client->jobs;
	if (client->daemon.timeout == 0 && client->daemon.time_key == 0)
		client->daemon.time_key = PRIVATE_TIME_LIMIT;
	begin_proof(&prover);
	choose_bound(&prover);
	lanes_run(&prover);
	print_results(&prover, has_bound);
	end_proof(&prover);
}

int
main(int argc, char **argv)
{
	static const struct command *const tables[] = { prove_commands, NULL };
	struct client client;

	client_begin(&client, tables, argc, argv);
	run_prove(&client);
	return client_end(&client);
}
