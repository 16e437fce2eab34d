#include "service/reply.h"
#include "service/request_context.h"

static bool
write_senses(struct call *call, struct text_cursor texts, uint64_t *count)
{
	struct text senses, sense;

	while (word_texts_next(&texts, &senses))
		for (; text_split(&senses, '\n', &sense); ++*count) {
			reply_data(call->out, sense);
			reply_end(call->out);
			if (!work_spend(call->work, 1 + sense.length / 8))
				return false;
		}
	return true;
}

static bool
run(struct call *call)
{
	char bytes[WORD_BYTES_MAX];
	struct lexicon lexicon;
	struct word word;
	uint64_t count = 0;

	if (!context_lexicon(call, OPTION_DICT, &lexicon) ||
	    !context_fold(lexicon.folding, call->request.arguments[0], &word, call->work))
		return false;
	const word_number_t number = lexicon_find(&lexicon, &word);
	if (number != NO_WORD &&
	    !write_senses(call,
	        word_texts_of(&lexicon.dict->definitions,
	            lexicon_node(&lexicon, number, word_spell(&word, bytes))),
	        &count))
		return false;
	reply_ok(call->out);
	reply_word(call->out, &word);
	REPLY_YES_NO(call->out, FIELD_FOUND, number != NO_WORD);
	REPLY_NUMBER(call->out, FIELD_COUNT, count);
	return reply_end(call->out);
}

const struct command command_define = {
	.synopsis = "word [dict=NAME]",
	.summary = "say what a word means",
	.details = "It sends a line for each sense that the dictionary has, which may be none.\n",
	.run = run,
};
