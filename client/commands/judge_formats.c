#include "client/commands/judge_formats.h"

#include "client/output/columns.h"
#include "client/output/output.h"

enum { COUNT_MAX = 1000000 };

static void
read_algospot(struct judge_input *input)
{
	for (uint64_t cases = judge_input_number(input, "the number of cases", COUNT_MAX);
	     cases > 0; cases--) {
		buffer_add(&input->requests, TEXT("BOARD"));
		judge_input_board(input, 5);
		for (uint64_t words = judge_input_number(input, "the number of words", COUNT_MAX);
		     words > 0; words--) {
			buffer_add(&input->requests, TEXT("WORD"));
			judge_input_word(input);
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
	judge_input_dictionary(input);
	for (uint64_t boards = judge_input_number(input, "the number of boards", COUNT_MAX);
	     boards > 0; boards--) {
		buffer_add(&input->requests, TEXT("SCORE"));
		judge_input_board(input, 4);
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
	judge_input_dictionary(input);
	for (uint64_t side; (side = judge_input_number(
	                         input, "a board's side, or 0 at the end", BOARD_SIDE_MAX)) > 0;) {
		buffer_add(&input->requests, TEXT("SOLVE sort=alpha"));
		judge_input_board(input, side);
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

const struct judge judges[] = {
	{ "algospot", "algospot", read_algospot, VERB_WORD, print_algospot },
	{ "boj9202", "boj9202", read_boj9202, VERB_SCORE, print_boj9202 },
	{ "boj11521", "boggle min=1", read_boj11521, VERB_SOLVE, print_boj11521 },
};
const size_t judge_count = COUNT_OF(judges);
