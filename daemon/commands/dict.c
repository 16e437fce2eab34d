#include "generate/bag.h"
#include "service/reply.h"
#include "service/shown.h"

static bool
choose_dict(const struct call *call)
{
	const struct request *request = &call->request;
	const struct language *language = NULL;
	const struct dict *dict = NULL;

	if (request->count > 0 &&
	    (dict = library_find(call->library, request->arguments[0], &call->work->error)) == NULL)
		return false;
	if (request_has(request, OPTION_LANG)) {
		if (dict != &call->library->dicts[call->library->count - 1])
			return WORK_FAIL(call->work, ERROR_USAGE,
			    "lang= goes only with DICT " DICT_EMPTY
			    "; a list's language is set by --dict");
		if (!language_find(request->options[OPTION_LANG], &language, &call->work->error))
			return false;
	}
	if (dict != NULL)
		session_set_dict(call->session, dict->name, language);
	return true;
}

static bool
run(struct call *call)
{
	struct lexicon lexicon;
	struct bag bag = { .letters = NULL };
	size_t words;
	shown_set shown;

	if (!shown_read(call, SHOW_LETTERS | SHOW_SENSES, &shown) || !choose_dict(call) ||
	    !session_lexicon(call->session, call->library, &lexicon, &call->work->error) ||
	    !lexicon_size(&lexicon, call->work, &words) ||
	    ((shown & SHOW_LETTERS) && words > 0 &&
	        !bag_fill(&bag, &lexicon, (struct notation_options){ lexicon.folding, false },
	            call->work)))
		return false;
	reply_ok(call->out);
	REPLY_STRING(call->out, FIELD_DICT, lexicon.dict->name);
	REPLY_NUMBER(call->out, FIELD_WORDS, words);
	REPLY_STRING(call->out, FIELD_LANG, lexicon.folding.language->name);
	if (shown & SHOW_LETTERS) {
		REPLY_STRING(call->out, FIELD_LETTERS, bag.count > 0 ? "" : "-");
		bag_write(&bag, call->out);
	}
	if (shown & SHOW_SENSES)
		REPLY_YES_NO(call->out, FIELD_SENSES,
		    lexicon.dict->definitions.block != NULL || lexicon.dict->wordnet != NULL);
	return reply_end(call->out);
}

const struct command command_dict = {
	.synopsis = "[name] [show=letters,senses]",
	.summary = "choose the dictionary, or show it",
	.details = "Naming one forgets the words that you added and removed.\n"
	           "DICT empty [lang=xx] has no words until you ADD them.\n"
	           "show=letters gives the weights by which ROLL draws letters.\n"
	           "show=senses says whether it has any definitions.\n",
	.run = run,
};
