#include "dict/dict.h"

#include <stdlib.h>

void
dict_free(struct dict *dict)
{
	trie_free(&dict->trie);
	free(dict->folding.table);
	free(dict->ranks.block);
	free(dict->spellings.block);
	free(dict->definitions.block);
	wordnet_free(dict->wordnet);
	*dict = (struct dict){ .name = dict->name };
}
