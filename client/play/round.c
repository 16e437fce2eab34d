/* A round's talk with the daemon, and the sentences that say how it went. */
#include "client/play/play.h"

#include <sys/param.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "client/request.h"
#include "proto/system.h"

/* ---- The round ---- */

enum { MISSED_MAX = 5000 };

/* Both players' words go in one request at the end, which is 1 MiB at most. */
enum { OPPONENT_BYTES_MAX = 512 << 10 };

static void
add_to_list(struct buffer *list, struct text word)
{
	buffer_printf(list, "%s%.*s", buffer_length(list) > 0 ? "," : "", TEXT_ARGS(word));
	require_buffer(list);
}

static void
ask_opponent_words(struct round *round)
{
	const struct reply reply = connection_ask_ok(round->connection,
	    "SOLVE%s skill=%" PRIu64 " seed=%s", round->options, round->skill, round->seed);
	struct row row;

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
	struct reply reply = connection_ask_ok(round->connection, "RULES");

	snprintf(round->game, sizeof(round->game), "%.*s",
	    TEXT_ARGS(reply_field(reply.fields, FIELD_RULES)));
	snprintf(round->shared, sizeof(round->shared), "%.*s",
	    TEXT_ARGS(reply_field(reply.fields, FIELD_RULE_SHARED)));
	round->path_style = path_style_of(round->board, reply.fields);
	if (text_is(reply_field(reply.fields, FIELD_RULE_LOOKUP), "no"))
		complain(
		    "warning: under lookup=no, any letters that can be traced count; for words only, add lookup=yes");
	reply = connection_ask_ok(round->connection, "SCORE%s", round->options);
	round->board_count = reply_number(reply.fields, FIELD_COUNT);
	round->board_score = reply_number(reply.fields, FIELD_SCORE);
	if (round->has_opponent)
		ask_opponent_words(round);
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

	add_spelt_word(&spelt, word, reply_field(fields, FIELD_SPELLING));
	/* The array doubles whenever its length is a power of two. */
	if ((words->count & (words->count - 1)) == 0)
		words->each = require_memory(
		    reallocarray(words->each, 2 * words->count + 1, sizeof(*words->each)));
	words->each[words->count++] = (struct round_word){ copy_of(word),
		copy_of(buffer_text(&spelt)), copy_of(reply_field(fields, FIELD_PATH)),
		reply_number(fields, FIELD_POINTS), reply_number(fields, FIELD_RANK),
		text_is(reply_field(fields, FIELD_TIER), "bonus") };
	buffer_free(&spelt);
}

/* Ends the request that the caller has begun with the typed word, and sends it. */
static struct reply
ask_about_word(struct round *round, struct text typed)
{
	buffer_add_string(&round->connection->out, " -- ");
	word_add_to_request(&round->connection->out, typed);
	const struct reply reply = connection_send(round->connection);
	require_usable(&reply);
	return reply;
}

struct answer
round_guess(struct round *round, struct text typed)
{
	buffer_printf(&round->connection->out, "WORD%s show=rank,tier,spelling except=%s",
	    round->options, buffer_string(&round->found_list));
	const struct reply reply = ask_about_word(round, typed);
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
	const struct reply reply = ask_about_word(round, typed);
	return path_of(reply.ok ? reply_field(reply.fields, FIELD_PATH) : TEXT(""));
}

/* Asks for the words that have not been found, the commonest first. */
static struct reply
ask_unfound(struct round *round)
{
	return connection_ask(round->connection,
	    "SOLVE%s sort=rank paths=yes show=rank,tier,spelling limit=%d except=@rude,%s",
	    round->options, MISSED_MAX, buffer_string(&round->found_list));
}

bool
round_ask_hint(struct round *round, struct round_words *hint)
{
	struct reply reply = ask_unfound(round);
	struct row easiest, row;

	round_words_free(hint);
	if (!reply.ok)
		return false;
	if (!reply_next_row(&reply.data, &easiest))
		return true;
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
	    connection_ask_ok(round->connection, "TALLY%s -- you:%s opponent:%s", round->options,
	        buffer_string(&round->found_list), buffer_string(&round->opponent_list));
	struct text data = reply.data;
	struct row own, other;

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
	struct reply reply = ask_unfound(round);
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
	struct reply reply =
	    connection_ask(round->connection, "DEFINE except=@rude -- %s", word->word);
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

/* ---- How the round went ---- */

enum { MISSED_SHOWN = 5, SENSE_INDENT = 4 };

void
summary_add_own(struct buffer *out, const struct round *round)
{
	buffer_printf(out,
	    "You found %zu of %" PRIu64 " words, and scored %" PRIu64 " of %" PRIu64 ".",
	    round->found.count, round->board_count, round->score, round->board_score);
}

void
summary_add_opponent(struct buffer *out, const struct round *round)
{
	static const char *const rules[] = { "cancel", "keep", "double", "first" };
	static const char *const effects[COUNT_OF(rules)] = { ", which cancel", ", which both keep",
		"; the rest count twice", ", which are yours" };
	const int rule = text_choice(text_of(round->shared), rules, COUNT_OF(rules));
	const char *outcome = round->score > round->opponent_score ? "You win"
	    : round->score < round->opponent_score                 ? "You lose"
	                                                           : "A draw";

	buffer_printf(out,
	    "%s, %" PRIu64 " to %" PRIu64 ". The opponent found %" PRIu64 "; both had %" PRIu64
	    "%s.",
	    outcome, round->score, round->opponent_score, round->opponent_count,
	    round->shared_count, rule >= 0 ? effects[rule] : "");
}

/*
 * If all the missed words have one rank, as in a list with no ranks, they are in order of points.
 */
void
summary_add_heading(struct buffer *out, const struct round *round)
{
	const struct round_words *missed = &round->missed;

	if (missed->count > 0)
		buffer_printf(out, "The %s that you missed:",
		    missed->each[0].rank < missed->each[missed->count - 1].rank ? "commonest"
		                                                                : "best");
}

static void
print_missed(struct round *round, const struct round_word *word)
{
	struct buffer sense = { 0 };
	struct wrap wrap = wrap_begin(SENSE_INDENT);
	struct text token;

	round_define(round, word, &sense);
	output_printf(
	    "  %s%s%s %" PRIu64 "  ", style(BOLD), word->spelt, style(PLAIN), word->points);
	path_describe(output(), text_of(word->path), round->path_style);
	if (buffer_length(&sense) > 0)
		output_printf("\n%*s", SENSE_INDENT, "");
	for (struct text rest = buffer_text(&sense); text_token(&rest, &token);)
		wrap_add(&wrap, token);
	output_printf("\n");
	buffer_free(&sense);
}

void
summary_print(struct round *round)
{
	summary_add_own(output(), round);
	output_printf("\n");
	if (round->has_opponent) {
		summary_add_opponent(output(), round);
		output_printf("\n");
	}
	summary_add_heading(output(), round);
	output_printf("%s", round->missed.count > 0 ? "\n" : "");
	for (size_t i = 0; i < MIN(round->missed.count, MISSED_SHOWN); i++)
		print_missed(round, &round->missed.each[i]);
}

void
summary_print_found(const struct round *round)
{
	struct wrap wrap = wrap_begin(1);

	output_printf("On %.*s you had found %zu, and scored %" PRIu64 ".\n",
	    TEXT_ARGS(round->board), round->found.count, round->score);
	for (size_t i = 0; i < round->found.count; i++) {
		output_printf("%s", i == 0 ? " " : "");
		wrap_add(&wrap, text_of(round->found.each[i].spelt));
		output_printf("%s", i + 1 == round->found.count ? "\n" : "");
	}
}
