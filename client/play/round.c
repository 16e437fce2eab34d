#include "client/play/round.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "client/input/words.h"
#include "client/output/draw_words.h"
#include "client/output/fail.h"

enum { MISSED_MAX = 5000 };

/* Both players' words go in one request at the end, which is 1 MiB at most. */
enum { OPPONENT_BYTES_MAX = 512 << 10 };

static void
add_to_list(struct buffer *list, struct text word)
{
	buffer_printf(list, "%s%.*s", buffer_length(list) > 0 ? "," : "", TEXT_ARGS(word));
	require_memory(list->failed ? NULL : list);
}

static void
meet_opponent(struct round *round)
{
	const struct reply reply = connection_ask(round->connection,
	    "SOLVE%s skill=%" PRIu64 " seed=%s", round->options, round->skill, round->seed);
	struct row row;

	require_ok(&reply);
	round->opponent_count = reply_number(reply.fields, FIELD_COUNT);
	for (struct text data = reply.data; reply_next_row(&data, &row);)
		add_to_list(&round->opponent_list, row.head);
	if (buffer_length(&round->opponent_list) > OPPONENT_BYTES_MAX)
		fail("limit",
		    "the opponent finds %" PRIu64
		    " words, too many to referee; lower --against, or take a smaller board",
		    round->opponent_count);
}

void
round_begin(struct round *round)
{
	struct reply reply = connection_ask(round->connection, "RULES");

	require_ok(&reply);
	snprintf(round->game, sizeof(round->game), "%.*s",
	    TEXT_ARGS(reply_field(reply.fields, FIELD_RULES)));
	snprintf(round->shared, sizeof(round->shared), "%.*s",
	    TEXT_ARGS(reply_field(reply.fields, FIELD_RULE_SHARED)));
	round->path_style = path_style_of(round->board, reply.fields);
	if (text_is(reply_field(reply.fields, FIELD_RULE_LOOKUP), "no"))
		complain(
		    "warning: under lookup=no, any letters that can be traced count; for words only, add lookup=yes");
	reply = connection_ask(round->connection, "SCORE%s", round->options);
	require_ok(&reply);
	round->board_count = reply_number(reply.fields, FIELD_COUNT);
	round->board_score = reply_number(reply.fields, FIELD_SCORE);
	if (round->has_opponent)
		meet_opponent(round);
}

static char *
copy_of(struct text text)
{
	return require_memory(strndup(text.at, text.length));
}

static void
add_word(struct round_words *words, struct text word, struct text fields)
{
	struct buffer spelt = { 0 };

	draw_spelt(&spelt, word, reply_field(fields, FIELD_SPELLING));
	if ((words->count & (words->count - 1)) == 0)
		words->each = require_memory(
		    reallocarray(words->each, 2 * words->count + 1, sizeof(*words->each)));
	words->each[words->count++] = (struct round_word){ copy_of(word),
		copy_of(buffer_text(&spelt)), copy_of(reply_field(fields, FIELD_PATH)),
		reply_number(fields, FIELD_POINTS), reply_number(fields, FIELD_RANK),
		text_is(reply_field(fields, FIELD_TIER), "bonus") };
	buffer_free(&spelt);
}

/* The verb and its options have been written. */
static struct reply
ask_of_word(struct round *round, struct text typed)
{
	buffer_add_string(&round->connection->out, " -- ");
	word_add_to_request(&round->connection->out, typed);
	const struct reply reply = connection_ask(round->connection, "%s", "");
	require_usable(&reply);
	return reply;
}

struct answer
round_guess(struct round *round, struct text typed)
{
	buffer_printf(&round->connection->out, "WORD%s show=rank,tier,spelling except=%s",
	    round->options, buffer_string(&round->found_list));
	const struct reply reply = ask_of_word(round, typed);
	if (text_is(reply.code, "limit") && typed.length > WORD_LETTERS_MAX)
		return (struct answer){ ANSWER_NO, TEXT("-"), TEXT("too-long") };
	if (!reply.ok)
		return (struct answer){ ANSWER_ERROR, TEXT("-"), reply.message };
	const struct text word = reply_field(reply.fields, FIELD_WORD);
	if (!text_is(reply_field(reply.fields, FIELD_FOUND), "yes"))
		return (struct answer){ ANSWER_NO, word, reply_field(reply.fields, FIELD_REASON) };
	add_word(&round->found, word, reply.fields);
	add_to_list(&round->found_list, word);
	round->score += reply_number(reply.fields, FIELD_POINTS);
	return (struct answer){ ANSWER_YES, word, TEXT("") };
}

struct path
round_trace(struct round *round, struct text typed)
{
	buffer_add_string(&round->connection->out, "WORD min=1 max=255 lookup=no");
	const struct reply reply = ask_of_word(round, typed);
	return path_of(reply.ok ? reply_field(reply.fields, FIELD_PATH) : TEXT(""));
}

static struct reply
ask_left(struct round *round)
{
	return connection_ask(round->connection,
	    "SOLVE%s sort=rank paths=yes show=rank,tier,spelling limit=%d except=@rude,%s",
	    round->options, MISSED_MAX, buffer_string(&round->found_list));
}

bool
round_ask_hint(struct round *round, struct round_words *hint)
{
	struct reply reply = ask_left(round);
	struct row easiest, row;

	round_words_free(hint);
	if (!reply.ok || !reply_next_row(&reply.data, &easiest))
		return reply.ok;
	while (reply_next_row(&reply.data, &row) &&
	    reply_number(row.fields, FIELD_RANK) == reply_number(easiest.fields, FIELD_RANK))
		if (reply_number(row.fields, FIELD_POINTS) <
		    reply_number(easiest.fields, FIELD_POINTS))
			easiest = row;
	add_word(hint, easiest.head, easiest.fields);
	return true;
}

void
round_keep_alive(struct round *round)
{
	connection_ask(round->connection, "PING");
}

/* Under shared=first, the player comes before the opponent. */
static void
tally(struct round *round)
{
	const struct reply reply =
	    connection_ask(round->connection, "TALLY%s -- you:%s opponent:%s", round->options,
	        buffer_string(&round->found_list), buffer_string(&round->opponent_list));
	struct text data = reply.data;
	struct row own, other;

	require_ok(&reply);
	if (!reply_next_row(&data, &own) || !reply_next_row(&data, &other))
		fail("connection", "the daemon's tally has no players; is it boggled?");
	round->score = reply_number(own.fields, FIELD_SCORE);
	round->opponent_score = reply_number(other.fields, FIELD_SCORE);
	round->shared_count =
	    reply_number(other.fields, FIELD_ACCEPTED) - reply_number(other.fields, FIELD_UNIQUE);
}

static void
list_missed(struct round *round)
{
	struct reply reply = ask_left(round);
	struct row row;

	require_ok(&reply);
	while (reply_next_row(&reply.data, &row))
		add_word(&round->missed, row.head, row.fields);
}

void
round_finish(struct round *round)
{
	if (round->has_opponent)
		tally(round);
	if (output_is_terminal())
		list_missed(round);
}

bool
round_opponent_has(const struct round *round, const struct round_word *word)
{
	struct text each;

	for (struct text rest = buffer_text(&round->opponent_list); text_split(&rest, ',', &each);)
		if (text_equal(each, text_of(word->word)))
			return true;
	return false;
}

void
round_define(struct round *round, const struct round_word *word, struct buffer *out)
{
	struct reply reply = connection_ask(round->connection, "DEFINE -- %s", word->word);
	struct row row;

	if (reply_next_row(&reply.data, &row))
		buffer_add(out, row.line);
}

void
round_words_free(struct round_words *words)
{
	for (size_t i = 0; i < words->count; i++) {
		free(words->each[i].word);
		free(words->each[i].spelt);
		free(words->each[i].path);
	}
	free(words->each);
	*words = (struct round_words){ NULL, 0 };
}

void
round_free(struct round *round)
{
	round_words_free(&round->found);
	round_words_free(&round->missed);
	buffer_free(&round->found_list);
	buffer_free(&round->opponent_list);
}
