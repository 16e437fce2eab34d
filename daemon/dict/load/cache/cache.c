#include "dict/load/cache/cache.h"

#include <sys/stat.h>

#include <errno.h>
#include <limits.h>
#include <unistd.h>
#include <utf8proc.h>

#include "base/log.h"
#include "dict/load/cache/folder.h"
#include "dict/load/cache/image.h"
#include "dict/load/fold_pairs.h"
#include "dict/load/inputs.h"
#include "proto/util/quote.h"

/* The name of a list's file is made from the first part of its key, so a new image replaces an old
 * one. */
struct key {
	struct buffer text;
	size_t name_length;
};

/*
 * The program's own file stands for its version and its machine: any other build, or copy, may read
 * lists otherwise, and so has another key.
 */
static bool
make_key(struct key *key, const struct source *source)
{
	char folder[PATH_MAX] = "";
	struct stat program;

	if ((source->path[0] != '/' && getcwd(folder, sizeof(folder)) == NULL) ||
	    stat("/proc/self/exe", &program) != 0)
		return false;
	buffer_printf(&key->text, "%s\n%s\n", folder, source->spec);
	key->name_length = buffer_length(&key->text);
	buffer_printf(&key->text, PACKAGE_VERSION " %ju %jd %jd.%ld Unicode %s\n",
	    (uintmax_t)program.st_ino, (intmax_t)program.st_size, (intmax_t)program.st_ctim.tv_sec,
	    program.st_ctim.tv_nsec, utf8proc_unicode_version());
	return !key->text.failed;
}

static struct text
name_of(const struct key *key)
{
	return text_first(buffer_text(&key->text), key->name_length);
}

/* The table of fold= is quicker to read again than to check. */
bool
cache_fetch(
    const char *folder, const struct source *source, struct dict *dict, struct buffer *notes)
{
	struct key key = { .name_length = 0 };
	const int fd = make_key(&key, source) ? folder_open(folder, name_of(&key)) : -1;
	struct inputs unrecorded = { .only_regular = true };
	struct error ignored;

	*dict = source_dict(source);
	const bool ok = fd >= 0 && image_read(fd, buffer_text(&key.text), dict, notes) &&
	    (source->fold == NULL ||
	        fold_pairs_load(&dict->folding, source->fold, &unrecorded, &ignored));
	if (!ok) {
		dict_free(dict);
		buffer_free(notes);
	}
	if (fd >= 0)
		close(fd);
	buffer_free(&key.text);
	return ok;
}

void
cache_store(const char *folder, const struct source *source, const struct dict *dict,
    struct text inputs, struct text notes)
{
	struct key key = { .name_length = 0 };
	struct buffer head = { 0 };
	struct text parts[IMAGE_PARTS];

	if (!make_key(&key, source) ||
	    !image_write(parts, &head,
	        &(struct image_labels){ buffer_text(&key.text), inputs, notes }, dict) ||
	    !folder_write(folder, name_of(&key), parts, IMAGE_PARTS))
		log_info("dictionary %s is not kept in the cache, %s: %s", source->name,
		    quote_name(folder).text, strerror(errno));
	buffer_free(&head);
	buffer_free(&key.text);
}
