#include "dict/dict.h"

#include <stdlib.h>

void
dict_free(struct dict *dict)
{
	trie_free(&dict->trie);
	free(dict->folding.table);
	dict->folding.table = NULL;
}
