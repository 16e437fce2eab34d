#include "client/prove/parts.h"

#include <sys/param.h>

#include <stdlib.h>

#include "client/output.h"
#include "proto/bounds.h"
#include "proto/clock.h"

#define SET_UP_MOST (200 * MILLISECOND)

enum { SLICE_BITS_MAX = 10, PARTS_BEFORE_GROWING = 32, SET_UP_SHARE = 16 };

/* ---- Where parts lie ---- */

static bool
can_halve(struct part part)
{
	return part.of <= PARTS_MAX / 2;
}

static uint32_t
halvings_of(const struct parts *parts, struct part part)
{
	return (uint32_t)__builtin_ctzll(part.of / parts->whole.of);
}

static double
share_of(const struct parts *parts, struct part part)
{
	return (double)parts->whole.of / (double)part.of;
}

/* Below 0 if the first ends before the second begins, and 0 if one is within the other. */
static int
compare_parts(const void *a, const void *b)
{
	const struct part *first = a, *second = b;
	const uint64_t coarser = MIN(first->of, second->of);
	const uint64_t one = (first->number - 1) / (first->of / coarser);
	const uint64_t other = (second->number - 1) / (second->of / coarser);

	return (one > other) - (one < other);
}

/* The same, but of two that begin together, the larger is first. That is a total order. */
static int
compare_beginnings(const void *a, const void *b)
{
	const struct part *first = a, *second = b;
	const int order = compare_parts(first, second);

	return order != 0 ? order : (first->of > second->of) - (first->of < second->of);
}

static struct part *
parts_in(const struct buffer *buffer)
{
	return (void *)buffer->bytes;
}

static size_t
count_in(const struct buffer *buffer)
{
	return buffer_length(buffer) / sizeof(struct part);
}

static void
push(struct buffer *buffer, struct part part)
{
	buffer_add(buffer, (struct text){ (const char *)&part, sizeof(part) });
	require_buffer(buffer);
}

/* ---- What an earlier run did ---- */

bool
parts_add_earlier(struct parts *parts, struct part part)
{
	const uint64_t times = part.of / parts->whole.of;

	if (part.of % parts->whole.of != 0 || (times & (times - 1)) != 0 ||
	    compare_parts(&part, &parts->whole) != 0)
		return false;
	push(&parts->earlier, part);
	parts->share_done += share_of(parts, part);
	return true;
}

bool
parts_sort_earlier(struct parts *parts)
{
	struct part *each = parts_in(&parts->earlier);
	const size_t count = count_in(&parts->earlier);

	if (count > 0)
		qsort(each, count, sizeof(*each), compare_beginnings);
	for (size_t i = 1; i < count; i++)
		if (compare_parts(&each[i - 1], &each[i]) == 0)
			return false;
	return true;
}

/* One of the earlier parts that overlaps this one; or NULL. */
static const struct part *
find_earlier(const struct parts *parts, struct part part)
{
	if (count_in(&parts->earlier) == 0)
		return NULL;
	return bsearch(&part, parts_in(&parts->earlier), count_in(&parts->earlier), sizeof(part),
	    compare_parts);
}

/* ---- Handing parts out ---- */

struct parts
parts_begin(struct part whole, uint32_t halvings)
{
	while (whole.of > PARTS_MAX >> halvings)
		halvings--;
	return (struct parts){ whole, MIN(halvings, SLICE_BITS_MAX), .halvings = halvings,
		.set_up = SET_UP_MOST };
}

void
parts_free(struct parts *parts)
{
	buffer_free(&parts->waiting);
	buffer_free(&parts->earlier);
}

/* Counting with the bits reversed scatters the slices evenly. */
static struct part
next_slice(struct parts *parts)
{
	struct part slice = parts->whole;

	for (uint32_t bit = 0; bit < parts->slice_bits; bit++)
		slice = (struct part){ 2 * slice.number - 1 + (parts->slices_taken >> bit & 1),
			2 * slice.of };
	parts->slices_taken++;
	return slice;
}

static bool
pop(struct parts *parts, struct part *part)
{
	const size_t count = count_in(&parts->waiting);

	if (count > 0) {
		*part = parts_in(&parts->waiting)[count - 1];
		buffer_truncate(&parts->waiting, (count - 1) * sizeof(*part));
		return true;
	}
	if (parts->slices_taken >> parts->slice_bits != 0)
		return false;
	*part = next_slice(parts);
	return true;
}

static void
push_halves(struct parts *parts, struct part part)
{
	push(&parts->waiting, (struct part){ 2 * part.number, 2 * part.of });
	push(&parts->waiting, (struct part){ 2 * part.number - 1, 2 * part.of });
}

bool
parts_take(struct parts *parts, struct part *part)
{
	while (pop(parts, part)) {
		const struct part *earlier = find_earlier(parts, *part);
		if (earlier == NULL && halvings_of(parts, *part) >= parts->halvings)
			return true;
		if (earlier == NULL || earlier->of > part->of)
			push_halves(parts, *part);
	}
	return false;
}

/*
 * Small parts waste time on setting up, and large ones on running out of time. Their size changes
 * when one waste is twice the other. Both are counted over the whole run, since a stretch of empty
 * parts says little about the next, and each is scaled to the new size.
 */
void
parts_finish(struct parts *parts, struct part part, uint64_t span)
{
	parts->share_done += share_of(parts, part);
	parts->set_up = MIN(parts->set_up, span);
	parts->setting_up += parts->set_up;
	parts->spent += span;
	if (++parts->of_this_size < PARTS_BEFORE_GROWING || parts->halvings == 0)
		return;
	if (parts->setting_up <= MAX(2 * parts->lost, parts->spent / SET_UP_SHARE))
		return;
	parts->halvings--;
	parts->of_this_size = 0;
	parts->setting_up /= 2;
	parts->lost *= 2;
}

void
parts_give_back(struct parts *parts, struct part part)
{
	push(&parts->waiting, part);
}

/* One hard part makes the others only a step smaller, however small it has to become itself. */
bool
parts_halve(struct parts *parts, struct part part, uint64_t span)
{
	if (!can_halve(part))
		return false;
	parts->lost += span;
	if (halvings_of(parts, part) == parts->halvings && parts->lost > 2 * parts->setting_up) {
		parts->halvings++;
		parts->of_this_size = 0;
		parts->setting_up *= 2;
		parts->lost /= 2;
	}
	push_halves(parts, part);
	return true;
}
