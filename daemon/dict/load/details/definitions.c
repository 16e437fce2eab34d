#include "dict/load/details/definitions.h"

#include "dict/load/details/texts_builder.h"
#include "proto/util/quote.h"

/* Returns how many the list has, for any word. */
static size_t
take_from_list(struct texts_builder *texts, const struct trie *trie, const struct wordlist *list)
{
	struct detail detail;
	size_t count = 0;

	for (size_t at = 0; word_store_next_detail(&list->store, &at, &detail);) {
		if (detail.kind != DETAIL_DEFINITION)
			continue;
		const uint32_t node = trie_find_text(trie, text_of(detail.word));
		count++;
		if (node == TRIE_ROOT)
			continue;
		texts_write(texts, detail.text);
		texts_give(texts, node, texts_end(texts));
	}
	return count;
}

static bool
take_from_file(struct texts_builder *texts, const struct side_files *files, const char *path,
    struct buffer *format)
{
	struct wordlist list;
	const bool ok =
	    side_file_read(files, (struct list_file){ .path = path }, LIST_DEFINITIONS, &list) &&
	    (take_from_list(texts, &files->dict->trie, &list) > 0 ||
	        FAIL(files->error, ERROR_DICT,
	            "%s: it has no definitions; put a word, a tab and its definition on each line",
	            quote_name(path).text));

	buffer_add(format, buffer_text(&list.format));
	wordlist_free(&list);
	return ok;
}

bool
definitions_build(const struct side_files *files, const char *path, const struct wordlist *own)
{
	struct texts_builder texts = { .start = 0 };
	struct buffer format = { 0 };
	struct error ignored;
	size_t words;
	bool ok = true;

	if (path == NULL)
		take_from_list(&texts, &files->dict->trie, own);
	else
		ok = take_from_file(&texts, files, path, &format);
	ok &= texts_finish(&texts, &files->dict->definitions, &words, ok ? files->error : &ignored);
	if (ok && path != NULL)
		ok = side_file_note(files, "definitions", path, buffer_text(&format), words);
	buffer_free(&format);
	return ok;
}
