/* The command `puzzle`: a board for each day, with its required words and its bonus words. */
#include <sys/param.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "client/print/print.h"
#include "client/request.h"

/* ---- Dates. They need no time_t, which on some processors ends in 2038. ---- */

enum { YEAR_MAX = 9999, DATE_BYTES = 64 };

struct date {
	uint64_t year, month, day;
};

static uint64_t
days_in_month(struct date date)
{
	static const uint8_t days[] = { 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31 };
	const bool is_leap = date.year % 4 == 0 && (date.year % 100 != 0 || date.year % 400 == 0);

	return days[date.month - 1] + (uint64_t)(date.month == 2 && is_leap);
}

static bool
parse_date(struct text text, struct date *date)
{
	struct text year, month;

	if (!text_split(&text, '-', &year) || !text_number(year, 1000, YEAR_MAX, &date->year))
		return false;
	if (!text_split(&text, '-', &month) || !text_number(month, 1, 12, &date->month))
		return false;
	return text_number(text, 1, days_in_month(*date), &date->day);
}

static struct date
first_date(const char *from)
{
	const time_t now = time(NULL);
	char today[DATE_BYTES];
	struct date date;
	struct tm parts;

	strftime(today, sizeof(today), "%Y-%m-%d", gmtime_r(&now, &parts));
	from = from != NULL ? from : today;
	if (!parse_date(text_of(from), &date))
		fail("usage", "--from must be a date such as 2030-01-31, not %s",
		    quote(text_of(from)).text);
	return date;
}

static struct date
next_date(struct date date)
{
	if (date.day < days_in_month(date))
		return (struct date){ date.year, date.month, date.day + 1 };
	if (date.month < 12)
		return (struct date){ date.year, date.month + 1, 1 };
	return (struct date){ date.year + 1, 1, 1 };
}

/* ---- One day ---- */

/* What is the same for all of the days. */
struct series {
	const struct client *client;
	struct connection connection;
	struct book book;
	struct buffer rolling, solving; /* the options of ROLL; and of SOLVE and CELLS */
	struct buffer dict;             /* dict=, if every request needs it */
	const char *required_tier, *bonus_tier;
	struct buffer instructions, directions;
};

/* The words of one tier: SOLVE's reply, in the order of the alphabet. */
struct tier {
	struct reply reply;
	struct buffer store;
};

struct day {
	char date[DATE_BYTES];
	struct buffer board;
	struct tier required, bonus;
};

static uint64_t
count_of(const struct tier *tier)
{
	return reply_number(tier->reply.fields, FIELD_COUNT);
}

static void
solve_tier(struct series *series, struct tier *tier, const char *name)
{
	const struct reply reply = connection_ask(&series->connection,
	    "SOLVE%s only=%s sort=alpha paths=yes show=spelling", buffer_string(&series->solving),
	    name);

	tier->reply = require_kept(reply, &tier->store);
}

/* The seed is the date; or with seed=S, S.DATE. So a day's puzzle does not depend on --from. */
static void
make_day(struct series *series, struct day *day)
{
	const char *seed = series->client->seed_key;
	const struct reply reply = connection_ask(&series->connection, "ROLL%s seed=%s%s%s",
	    buffer_string(&series->rolling), seed != NULL ? seed : "", seed != NULL ? "." : "",
	    day->date);

	if (text_is(reply.code, "unsatisfied") || text_is(reply.code, "timeout"))
		fail(quote_bare(reply.code).text, "%s: %.*s", day->date, TEXT_ARGS(reply.message));
	require_ok(&reply);
	buffer_truncate(&day->board, 0);
	buffer_add(&day->board, reply_field(reply.fields, FIELD_BOARD));
	require_buffer(&day->board);
	solve_tier(series, &day->required, series->required_tier);
	solve_tier(series, &day->bonus, series->bonus_tier);
}

/* ---- As text, and as JSON ---- */

/* The key is the required words, as `solve` prints them for a stream. */
static void
print_line(const struct series *series, const struct day *day)
{
	struct row row;

	output_printf("%s %.*s %" PRIu64 " %" PRIu64 "\n", day->date,
	    TEXT_ARGS(buffer_text(&day->board)), count_of(&day->required), count_of(&day->bonus));
	if (!series->book.has_keys)
		return;
	for (struct text data = day->required.reply.data; reply_next_row(&data, &row);)
		output_printf("%.*s %" PRIu64 "\n", TEXT_ARGS(row.head),
		    reply_number(row.fields, FIELD_POINTS));
	output_printf("\n");
}

/* Each word has its first sense, if it has any. They are all asked for at once. */
static json_t *
tier_to_json(struct series *series, const struct tier *tier)
{
	struct connection *connection = &series->connection;
	json_t *words = json_of_rows(VERB_SOLVE, tier->reply.data);
	struct row row;

	for (struct text data = tier->reply.data; reply_next_row(&data, &row);) {
		buffer_printf(&connection->out, "DEFINE%s except=@rude -- %.*s",
		    buffer_string(&series->dict), TEXT_ARGS(row.head));
		connection_end_request(connection);
	}
	for (size_t i = 0; i < json_array_size(words); i++) {
		struct reply reply = connection_await(connection);
		require_ok(&reply);
		if (reply_next_row(&reply.data, &row))
			json_object_set_new(
			    json_array_get(words, i), "definition", json_of_text(row.line));
	}
	return words;
}

static void
print_json(struct series *series, const struct day *day)
{
	struct connection *connection = &series->connection;
	struct tiles tiles = tiles_of(buffer_text(&day->board));
	json_t *object = require_memory(json_object());
	const struct reply cells = connection_ask_ok(
	    connection, "CELLS%s only=%s", buffer_string(&series->solving), series->required_tier);

	json_object_set_new(object, "date", json_of_text(text_of(day->date)));
	json_object_set_new(object, "board", json_of_text(buffer_text(&day->board)));
	json_object_set_new(object, "rows", tiles_to_json(&tiles));
	json_object_set_new(object, "cells", json_of_rows(VERB_CELLS, cells.data));
	json_object_set_new(object, "required", tier_to_json(series, &day->required));
	json_object_set_new(object, "bonus", tier_to_json(series, &day->bonus));
	json_print(object);
	tiles_free(&tiles);
}

/* ---- On pages ---- */

#define CELL_MOST 30.0

/* Says the rules in a sentence. The fields are those of the reply to RULES. */
static void
write_rules(struct buffer *out, struct text fields)
{
	const struct text moves = reply_field(fields, FIELD_RULE_MOVES);
	const uint64_t least = reply_number(fields, FIELD_RULE_MIN),
	               most = reply_number(fields, FIELD_RULE_MAX);

	buffer_add_string(out, "Find words");
	if (most < WORD_LETTERS_MAX)
		buffer_printf(out, " of %" PRIu64 " to %" PRIu64 " letters", least, most);
	else if (least > 1)
		buffer_printf(out, " of %" PRIu64 " letters or more", least);
	buffer_add_string(out,
	    text_is(moves, "line") ? " that run in a straight line"
	                           : " by joining tiles that touch");
	if (!text_is(reply_field(fields, FIELD_RULE_DIRECTIONS), "all"))
		buffer_add_string(out, " as the arrows show");
	else
		buffer_add_string(out,
		    text_is(moves, "4") ? " (across or down, either way)"
		                        : " (across, down or diagonally)");
	if (text_is(reply_field(fields, FIELD_RULE_WRAP), "yes"))
		buffer_add_string(out, ", even over an edge to the other side");
	buffer_add_string(out,
	    text_is(reply_field(fields, FIELD_RULE_REUSE), "yes")
	        ? "; a word may come back to a tile."
	        : ", and use no tile twice in a word.");
}

/* The required words of one length. */
struct length_group {
	size_t length, count;
	uint64_t points; /* of each; or UINT64_MAX, if they differ */
};

static void
find_groups(struct text data, struct length_group groups[WORD_LETTERS_MAX + 1])
{
	struct row row;

	while (reply_next_row(&data, &row)) {
		const size_t length = MIN(text_count_runes(row.head), WORD_LETTERS_MAX);
		const uint64_t points = reply_number(row.fields, FIELD_POINTS);
		struct length_group *group = &groups[length];
		group->length = length;
		group->points = group->count == 0 || group->points == points ? points : UINT64_MAX;
		group->count++;
	}
}

static const char *
plural(uint64_t count)
{
	return count == 1 ? "" : "s";
}

/* The heading has the points if all of the words have the same. If not, each blank has its own. */
static void
list_group(struct listing *listing, struct text data, struct length_group group)
{
	struct buffer spelt = { 0 };
	struct row row;

	if (group.points == UINT64_MAX)
		listing_add_wide(listing, TEXT_BEGINS | TEXT_BOLD, "%zu letters, with their points",
		    group.length);
	else
		listing_add_wide(listing, TEXT_BEGINS | TEXT_BOLD,
		    "%zu letter%s: %" PRIu64 " point%s%s", group.length, plural(group.length),
		    group.points, plural(group.points), group.count > 1 ? " each" : "");
	while (reply_next_row(&data, &row)) {
		if (text_count_runes(row.head) != group.length)
			continue;
		buffer_truncate(&spelt, 0);
		add_spelt_word(&spelt, row.head, reply_field(row.fields, FIELD_SPELLING));
		listing_add(listing,
		    group.points == UINT64_MAX ? reply_field(row.fields, FIELD_POINTS) : TEXT(""),
		    buffer_text(&spelt), TEXT_BEGINS, TEXT(""));
	}
	buffer_free(&spelt);
}

/* The last line has the totals. On the key it has the bonus words too, for whoever checks. */
static void
list_totals(struct listing *listing, const struct day *day, bool is_key)
{
	const uint64_t count = count_of(&day->required), bonus = count_of(&day->bonus);
	const uint64_t score = reply_number(day->required.reply.fields, FIELD_SCORE);
	struct buffer more = { 0 };
	struct row row;

	if (bonus > 0)
		buffer_printf(&more, " There %s also %" PRIu64 " bonus word%s%s",
		    bonus == 1 ? "is" : "are", bonus, plural(bonus), is_key ? ":" : ".");
	for (struct text data = day->bonus.reply.data; is_key && reply_next_row(&data, &row);) {
		buffer_add_byte(&more, ' ');
		buffer_add(&more, reply_field(row.fields, FIELD_SPELLING));
		buffer_add_byte(&more, data.length > 0 ? ',' : '.');
	}
	listing_add_wide(listing, TEXT_BEGINS, "%" PRIu64 " word%s, %" PRIu64 " point%s.%s", count,
	    plural(count), score, plural(score), buffer_string(&more));
	buffer_free(&more);
}

static void
add_page(struct series *series, const struct day *day, bool is_key)
{
	const struct client *client = series->client;
	const char *directions = buffer_string(&series->directions);
	struct length_group groups[WORD_LETTERS_MAX + 1] = { { 0 } };
	struct tiles tiles = tiles_of(buffer_text(&day->board));
	struct page page = { &series->book, is_key, .foot = day->date };
	struct listing listing = { .each = NULL };

	find_groups(day->required.reply.data, groups);
	for (size_t i = 0; i < COUNT_OF(groups); i++)
		if (groups[i].count > 0)
			list_group(&listing, day->required.reply.data, groups[i]);
	list_totals(&listing, day, is_key);
	page_begin(&page,
	    &(struct heading){ client->title != NULL ? client->title : day->date,
	        client->instructions != NULL ? client->instructions
	                                     : buffer_string(&series->instructions),
	        "Name", "Date", "Answers",
	        .directions = strcmp(directions, "all") != 0 ? directions : NULL });
	const struct frame frame = page_place_grid(&page, &tiles, CELL_MOST, &listing);
	draw_tiles(&page, &frame, &tiles, TEXT(""));
	page_end(&page, &listing);
	tiles_free(&tiles);
}

/* ---- The command ---- */

static void
print_day(struct series *series, const struct day *day)
{
	if (series->client->json)
		print_json(series, day);
	else if (!series->book.is_wanted)
		print_line(series, day);
	if (series->book.is_wanted && series->book.has_puzzles)
		add_page(series, day, false);
	if (series->book.is_wanted && series->book.has_keys)
		add_page(series, day, true);
}

static void
add_unless_given(struct series *series, enum option option, const char *value)
{
	if (client_option(series->client, option).length == 0)
		buffer_printf(&series->rolling, " %s=%s", option_names[option], value);
}

/* A rude word is not listed even where with= has let one be traced. */
static void
write_options(struct series *series, const char *counts)
{
	const struct client *client = series->client;
	const bool requires_bonus = text_is(client_option(client, OPTION_ONLY), "bonus");

	series->required_tier = requires_bonus ? "bonus" : "common";
	series->bonus_tier = requires_bonus ? "common" : "bonus";
	avoid_prepare(&series->connection, client, "@rude", &series->rolling);
	buffer_add(&series->dict, avoid_dict_option(buffer_text(&series->rolling)));
	buffer_add(&series->rolling, buffer_text(&client->options));
	add_unless_given(series, OPTION_ONLY, "common");
	add_unless_given(series, OPTION_COUNT, counts);
	add_unless_given(series, OPTION_LONGEST, "7");
	add_unless_given(series, OPTION_COVER, "yes");
	buffer_add(&series->solving, buffer_text(&series->dict));
	client_add_options(client, TAKES(COMMON) | TAKES(TIME), &series->solving);
	if (client->avoid == NULL || !text_is(text_of(client->avoid), "none"))
		buffer_add_string(&series->solving, " except=@rude");
}

static void
begin_series(struct series *series, struct client *client)
{
	static const char *const levels[] = { "easy", "medium", "hard" };
	static const char *const counts[] = { "20-35", "40-60", "70-100" };
	const int level = client_choice(client, OPTION_LEVEL, levels, COUNT_OF(levels), 1);

	*series = (struct series){ client, .book = book_begin(client) };
	if (!series->book.is_wanted && (client->title != NULL || client->instructions != NULL))
		fail("usage", "--title and --instructions are for a sheet; add --svg or --pdf");
	daemon_default_preset(&client->daemon, "squaredle");
	connection_open(&series->connection, &client->daemon);
	const struct reply rules = connection_ask_ok(&series->connection, "RULES");
	write_rules(&series->instructions, rules.fields);
	buffer_add(&series->directions, reply_field(rules.fields, FIELD_RULE_DIRECTIONS));
	write_options(series, counts[level]);
}

void
run_puzzle(struct client *client)
{
	const uint64_t days = MAX(client->days, 1);
	struct date date = first_date(client->from);
	struct series series;
	struct day day = { .date = "" };

	begin_series(&series, client);
	for (uint64_t done = 0; done < days; done++, date = next_date(date)) {
		snprintf(day.date, sizeof(day.date), "%" PRIu64 "-%02" PRIu64 "-%02" PRIu64,
		    date.year, date.month, date.day);
		progress_show("%" PRIu64 " of %" PRIu64 " days", done, days);
		make_day(&series, &day);
		print_day(&series, &day);
	}
	connection_close(&series.connection);
	book_end(&series.book);
	struct buffer *const buffers[] = { &series.dict, &series.rolling, &series.solving,
		&series.instructions, &series.directions, &day.board, &day.required.store,
		&day.bonus.store };
	for (size_t i = 0; i < COUNT_OF(buffers); i++)
		buffer_free(buffers[i]);
}
