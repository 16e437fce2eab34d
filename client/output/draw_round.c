#include "client/output/draw_round.h"

#include <sys/param.h>

#include <inttypes.h>
#include <stdlib.h>

#include "client/output/draw_words.h"
#include "client/output/style.h"

enum { INDENT = 1 };

/* Equals stay in the order of the reply's bytes. */
static int
compare_players(const void *a, const void *b)
{
	const struct row *first = a, *second = b;
	const uint64_t own = reply_number(first->fields, FIELD_SCORE),
	               other = reply_number(second->fields, FIELD_SCORE);

	if (own != other)
		return own < other ? 1 : -1;
	return (first->head.at > second->head.at) - (first->head.at < second->head.at);
}

void
draw_round_standings(const struct reply *players)
{
	struct row *rows = require_memory(calloc(players->data.length / 4 + 1, sizeof(*rows)));
	size_t count = 0, width = strlen("Player");

	for (struct text data = players->data; reply_next_row(&data, &rows[count]); count++)
		width = MAX(width, text_width(rows[count].head));
	qsort(rows, count, sizeof(*rows), compare_players);
	output_printf("%s     %-*s   Score  Accepted  Unique  Rejected%s\n", style(BOLD),
	    (int)width, "Player", style(PLAIN));
	for (size_t i = 0, place = 1; i < count; i++) {
		const struct text fields = rows[i].fields;
		if (reply_number(fields, FIELD_SCORE) !=
		    reply_number(rows[place - 1].fields, FIELD_SCORE))
			place = i + 1;
		output_printf("%3zu  %.*s%*s %7" PRIu64 " %9" PRIu64 " %7" PRIu64 " %9" PRIu64 "\n",
		    place, TEXT_ARGS(rows[i].head), (int)(width - text_width(rows[i].head)), "",
		    reply_number(fields, FIELD_SCORE), reply_number(fields, FIELD_ACCEPTED),
		    reply_number(fields, FIELD_UNIQUE), reply_number(fields, FIELD_REJECTED));
	}
	free(rows);
}

static void
add_claim(struct buffer *out, struct text fields)
{
	const struct text status = reply_field(fields, FIELD_STATUS);

	buffer_add(out, reply_field(fields, FIELD_WORD));
	if (text_is(status, "unique") || text_is(status, "shared"))
		buffer_printf(out, " %" PRIu64, reply_number(fields, FIELD_POINTS));
	if (!text_is(status, "unique"))
		buffer_printf(out, " (%.*s)", TEXT_ARGS(status));
}

void
draw_round_words(const struct reply *claims)
{
	struct buffer item = { 0 };
	struct wrap wrap = wrap_begin(INDENT);
	struct text data = claims->data;
	struct row row, next;

	for (bool has_more = reply_next_row(&data, &next), is_first = true; has_more;) {
		row = next;
		has_more = reply_next_row(&data, &next);
		if (is_first) {
			output_printf("\n%s%.*s%s\n%*s", style(BOLD), TEXT_ARGS(row.head),
			    style(PLAIN), INDENT, "");
			wrap.column = INDENT;
		}
		is_first = !has_more || !text_equal(row.head, next.head);
		buffer_truncate(&item, 0);
		add_claim(&item, row.fields);
		buffer_add_string(&item, is_first ? "" : ",");
		wrap_add(&wrap, buffer_text(&item));
		output_printf("%s", is_first ? "\n" : "");
	}
	buffer_free(&item);
}

void
draw_round_missed(const struct reply *missed)
{
	const uint64_t count = reply_number(missed->fields, FIELD_COUNT);
	struct buffer item = { 0 };
	struct wrap wrap = wrap_begin(INDENT);
	struct row row;

	output_printf(
	    "\n%sWords that nobody found: %" PRIu64 ".%s", style(BOLD), count, style(PLAIN));
	if (count > 0)
		output_printf(" The best:\n%*s", INDENT, "");
	for (struct text data = missed->data; reply_next_row(&data, &row);) {
		buffer_truncate(&item, 0);
		draw_spelt(&item, row.head, reply_field(row.fields, FIELD_SPELLING));
		buffer_printf(&item, " %" PRIu64 "%s", reply_number(row.fields, FIELD_POINTS),
		    data.length > 0 ? "," : "");
		wrap_add(&wrap, buffer_text(&item));
	}
	output_printf("\n");
	buffer_free(&item);
}
