#include "client/prove/lanes.h"

#include <sys/param.h>

#include <inttypes.h>
#include <poll.h>

#include "proto/clock.h"

/* How long a connection rests after a setback; and how long there may be nothing but setbacks. */
#define REST (200 * MILLISECOND)
#define PATIENCE (10 * SECOND)

/* ---- Which words and rules a daemon has ---- */

/* These follow every part, as a daemon may have reloaded its words, or be another daemon. */
enum question { ASK_VERSION, ASK_DICT, ASK_DICTS, ASK_RULES, QUESTIONS };
static const char *const questions[QUESTIONS] = { "VERSION", "DICT", "DICTS", "RULES" };

static void
replace(struct buffer *buffer, struct text text)
{
	buffer_truncate(buffer, 0);
	buffer_add(buffer, text);
	require_buffer(buffer);
}

static void
identity_learn(struct identity *identity, enum question question, const struct reply *reply)
{
	struct buffer *items = identity->claim.items;
	struct text data = reply->data;
	struct row row;

	require_ok(reply);
	if (question == ASK_VERSION) {
		replace(&identity->version, reply_field(reply->fields, FIELD_VERSION));
		identity->threads = reply_number(reply->fields, FIELD_THREADS);
	} else if (question == ASK_DICT) {
		replace(&identity->dict, reply_field(reply->fields, FIELD_DICT));
		replace(&items[CLAIM_LANG], reply_field(reply->fields, FIELD_LANG));
	} else if (question == ASK_RULES) {
		replace(&items[CLAIM_RULES], text_trim(reply->fields));
	}
	while (question == ASK_DICTS && reply_next_row(&data, &row))
		if (text_equal(row.head, buffer_text(&identity->dict)))
			replace(&items[CLAIM_DIGEST], reply_field(row.fields, FIELD_DIGEST));
}

static void
identity_require_same(const struct identity *one, const struct identity *other)
{
	const char *item = claim_difference(&one->claim, &other->claim);

	if (!text_equal(buffer_text(&one->version), buffer_text(&other->version)))
		item = "version";
	if (item != NULL)
		fail("dict",
		    "the daemons differ in their %s, or one has changed it; a proof needs the same of them all",
		    item);
}

static void
identity_free(struct identity *identity)
{
	claim_free(&identity->claim);
	buffer_free(&identity->version);
	buffer_free(&identity->dict);
}

/* ---- Running the parts ---- */

static struct connection *
busy_connection(struct prover *prover)
{
	for (struct lane *lane = prover->lanes; lane < prover->lanes + prover->lane_count; lane++)
		if (lane->state == LANE_BUSY && !lane->connection.ended)
			return &lane->connection;
	return NULL;
}

/* Lets the lane rest. Returns whether it is time to give up. */
static bool
note_setback(struct prover *prover, struct lane *lane)
{
	const uint64_t patience =
	    prover->client->flags & FLAG(TIMEOUT) ? prover->client->daemon.timeout : PATIENCE;

	lane->since = clock_now() + REST;
	if (prover->troubled_since == 0)
		prover->troubled_since = clock_now();
	return busy_connection(prover) == NULL && patience > 0 &&
	    clock_now() - prover->troubled_since > patience;
}

static void
lose_lane(struct prover *prover, struct lane *lane)
{
	const bool is_private = prover->lanes[0].connection.peer.child > 0;

	if (lane->state == LANE_BUSY)
		parts_give_back(&prover->parts, lane->part);
	lane->state = LANE_CLOSED;
	if (note_setback(prover, lane) || is_private)
		fail("connection", "%s is gone, and the proof is not finished%s",
		    lane->connection.peer.name.text,
		    prover->journal.path != NULL ? "; run it again to go on" : "");
	connection_close(&lane->connection);
}

static void
open_lane(struct prover *prover, struct lane *lane)
{
	struct connection *first = &prover->lanes[0].connection, model = *first;

	lane->state = LANE_JOINING;
	if (!connection_begin_joining(
	        &lane->connection, &lane->connection != first ? first : &model))
		lose_lane(prover, lane);
}

static void
send_part(struct prover *prover, struct lane *lane)
{
	struct buffer *out = &lane->connection.out;

	if (!parts_take(&prover->parts, &lane->part))
		return;
	buffer_printf(out, "PROVE%s %s part=%" PRIu64 "/%" PRIu64 "\n",
	    buffer_string(&prover->options), buffer_string(&prover->bound), lane->part.number,
	    lane->part.of);
	for (size_t i = 0; i < QUESTIONS; i++)
		buffer_printf(out, "%s\n", questions[i]);
	lane->state = LANE_BUSY;
	lane->since = clock_now();
	lane->replies = 0;
}

static void
end_part(struct prover *prover, struct lane *lane)
{
	const struct reply *reply = &lane->proof;

	identity_require_same(&prover->identity, &lane->identity);
	lane->state = LANE_IDLE;
	if (text_is(reply->code, "busy")) {
		parts_give_back(&prover->parts, lane->part);
		if (note_setback(prover, lane))
			require_ok(reply);
		return;
	}
	prover->troubled_since = 0;
	if (text_is(reply->code, "timeout") &&
	    parts_halve(&prover->parts, lane->part, clock_now() - lane->since))
		return;
	require_ok(reply);
	journal_add(&prover->journal, lane->part, reply->data);
	buffer_add(&prover->boards, reply->data);
	parts_finish(&prover->parts, lane->part, clock_now() - lane->since);
}

/* A daemon that is stopping refuses the questions. It then closes, and the part is given back. */
static void
take_replies(struct prover *prover, struct lane *lane)
{
	struct reply reply;

	while (lane->state == LANE_BUSY && connection_take_reply(&lane->connection, &reply)) {
		if (lane->replies == 0) {
			lane->proof = reply;
			if (!reply_keep(&lane->proof, &lane->kept))
				require_memory(NULL);
		} else if (text_is(reply.code, "busy")) {
			lane->connection.ended = true;
			return;
		} else {
			identity_learn(&lane->identity, (enum question)(lane->replies - 1), &reply);
		}
		if (lane->replies++ == QUESTIONS)
			end_part(prover, lane);
	}
}

static void
tend_lane(struct prover *prover, struct lane *lane)
{
	if (lane->state == LANE_CLOSED && clock_now() >= lane->since)
		open_lane(prover, lane);
	if (lane->state == LANE_JOINING && connection_finish_joining(&lane->connection) > 0)
		lane->state = LANE_IDLE;
	take_replies(prover, lane);
	if (lane->state != LANE_CLOSED && lane->connection.ended)
		lose_lane(prover, lane);
	if (lane->state == LANE_IDLE && clock_now() >= lane->since)
		send_part(prover, lane);
}

enum { BAR_WIDTH = 30 };

static void
show_progress(double share, double share_at_start, uint64_t started)
{
	static const char bar[] = "##############################..............................";
	static const struct {
		const char *name;
		double seconds;
	} units[] = { { "s", 1 }, { "minutes", 60 }, { "hours", 3600 }, { "days", 86400 } };
	const char *shown = bar + BAR_WIDTH - (int)(share * (double)BAR_WIDTH);
	size_t unit = 0;

	if (share <= share_at_start) {
		progress_show("[%.*s] %.1f%%", BAR_WIDTH, shown, 100 * share);
		return;
	}
	const double left =
	    clock_seconds(clock_now() - started) * (1 - share) / (share - share_at_start);
	while (unit + 1 < COUNT_OF(units) && left >= 2 * units[unit + 1].seconds)
		unit++;
	progress_show("[%.*s] %.1f%%, about %.0f %s left", BAR_WIDTH, shown, 100 * share,
	    left / units[unit].seconds, units[unit].name);
}

/* Whether a part is out, or still to be handed out. */
static bool
is_unfinished(struct prover *prover)
{
	struct part part;

	if (busy_connection(prover) != NULL)
		return true;
	if (!parts_take(&prover->parts, &part))
		return false;
	parts_give_back(&prover->parts, part);
	return true;
}

void
lanes_run(struct prover *prover)
{
	const double share_at_start = prover->parts.share_done;
	const uint64_t started = clock_now();
	struct connection *open[CONNECTIONS_MAX];

	for (;;) {
		size_t count = 0;
		for (struct lane *lane = prover->lanes; lane < prover->lanes + prover->lane_count;
		     lane++) {
			tend_lane(prover, lane);
			open[count] = &lane->connection;
			count += lane->state != LANE_CLOSED;
		}
		if (!is_unfinished(prover))
			return;
		show_progress(prover->parts.share_done, share_at_start, started);
		struct connection *awaited = busy_connection(prover);
		for (size_t i = 0; i < count && awaited == NULL; i++)
			awaited = open[i]->owed > 0 ? open[i] : NULL; /* it is joining */
		if (awaited != NULL)
			connections_wait(open, count, awaited, false);
		else
			poll(NULL, 0, (int)(REST / MILLISECOND));
	}
}

/* ---- The beginning and the end ---- */

void
lanes_open(struct prover *prover)
{
	const struct client *client = prover->client;

	connection_open(&prover->lanes[0].connection, &client->daemon);
	prover->lanes[0].state = LANE_IDLE;
	for (enum question i = 0; i < QUESTIONS; i++) {
		const struct reply reply =
		    connection_ask(&prover->lanes[0].connection, "%s", questions[i]);
		identity_learn(&prover->identity, i, &reply);
	}
	prover->lane_count =
	    (size_t)(client->jobs > 0 ? client->jobs
	                              : MIN(MAX(prover->identity.threads, 1), CONNECTIONS_MAX));
	for (size_t i = 0; i < prover->lane_count; i++)
		replace(&prover->lanes[i].identity.claim.items[CLAIM_REQUEST],
		    buffer_text(&prover->identity.claim.items[CLAIM_REQUEST]));
}

void
lanes_close(struct prover *prover)
{
	/* The first connection goes last, as it waits for a private daemon to end. */
	for (size_t i = prover->lane_count; i-- > 0;) {
		struct lane *lane = &prover->lanes[i];
		if (lane->state != LANE_CLOSED)
			connection_close(&lane->connection);
		identity_free(&lane->identity);
		buffer_free(&lane->kept);
	}
	identity_free(&prover->identity);
}
