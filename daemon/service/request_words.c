#include "service/request_words.h"

#include "proto/util/quote.h"

/* A word that is given twice counts once; but in Strands its letters would not add up. */
static bool
add_word(struct word *words, uint32_t *count, struct text typed,
    const struct request_context *context, struct work *work)
{
	struct word *word = &words[*count];

	if (!work_spend(work, 8 * typed.length + *count) ||
	    !context_fold(context->lexicon.folding, typed, word, work))
		return false;
	for (const struct word *other = words; other < word; other++)
		if (word_equal(other, word))
			return !context->rules.fill ||
			    WORK_FAIL(work, ERROR_USAGE, "with= has %s twice; give it once",
			        quote(typed).text);
	++*count;
	return true;
}

bool
request_with(const struct request_context *context, const struct call *call,
    const struct word **words, uint32_t *count)
{
	size_t most = 1;

	*count = 0;
	if (!request_has(&call->request, OPTION_WITH))
		return true;
	struct text list = call->request.options[OPTION_WITH], typed;
	for (size_t i = 0; i < list.length; i++)
		most += list.at[i] == ',';
	if (most > PLANTED_MAX)
		return WORK_FAIL(call->work, ERROR_LIMIT, "with= has %zu words; the most is %d",
		    most, PLANTED_MAX);
	struct word *read = WORK_NEW(call->work, struct word, most);
	*words = read;
	while (read != NULL && text_split(&list, ',', &typed))
		if (!add_word(read, count, typed, context, call->work))
			return false;
	return read != NULL;
}

/* A list of numbers that is no path on this board is left with no steps: a bad path. */
static bool
read_path(struct trace *trace, struct text list, uint32_t cells, struct work *work)
{
	struct text item;
	bool possible = true;
	uint64_t cell;

	trace->steps = 0;
	for (struct text rest = list; text_split(&rest, ',', &item);) {
		if (!text_is_digits(item))
			return WORK_FAIL(work, ERROR_USAGE,
			    "path must be cell numbers with commas, such as 0,1,2, not %s",
			    quote(list).text);
		possible = possible && trace->steps < WORD_LETTERS_MAX &&
		    text_number(item, 0, cells - 1, &cell);
		if (possible)
			trace->path[trace->steps++] = (uint16_t)cell;
	}
	trace->steps = possible ? trace->steps : 0;
	return true;
}

bool
request_judge(const struct request_context *context, const struct call *call, struct ruling *ruling)
{
	const struct request *request = &call->request;
	const bool own_path = request_has(request, OPTION_PATH);
	struct referee referee;

	if ((own_path &&
	        !read_path(&ruling->trace, request->options[OPTION_PATH], context->board.cells,
	            call->work)) ||
	    !referee_begin(&referee, &context->search, &context->rules, &context->lexicon) ||
	    !referee_judge(&referee, request->arguments[0], own_path, ruling))
		return false;
	/* Longer than any rules allow is past a limit of the protocol. */
	return ruling->verdict != VERDICT_TOO_LONG || ruling->word.length > 0 ||
	    context_fold(
	        context->lexicon.folding, request->arguments[0], &ruling->word, call->work);
}
