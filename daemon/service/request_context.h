/* The dictionary, rules and board of one request: the connection's, under the request's options. */
#ifndef SERVICE_REQUEST_CONTEXT_H
#define SERVICE_REQUEST_CONTEXT_H

#include "service/command.h"

struct setting {
	struct lexicon lexicon;
	struct rules rules;
	struct dialect dialect;
	struct board board;
	struct search search;
};

bool setting_lexicon(const struct call *call, enum option option, struct lexicon *lexicon);

/* Applies the request's rule keys. */
bool setting_rule_keys(const struct call *call, struct rules *rules, struct folding folding);

/* All but the board and the search. */
bool setting_begin(struct setting *setting, const struct call *call);

/* The connection's board, as the setting's dialect reads it. */
bool setting_current_board(struct setting *setting, const struct call *call);

/* Everything. The board is board=, else the arguments if they are one, else the connection's. */
bool setting_search(struct setting *setting, const struct call *call, bool arguments_are_board);

/* A word of a request that needs one: ERR word, or ERR limit, if it is none. */
bool setting_fold(struct folding folding, struct text typed, struct word *word, struct work *work);

#endif
