#include "search/engine_table.h"

#include "search/depth_first.h"
#include "search/reach.h"
#include "search/wave/wavefront.h"
#include "search/wave/windowed.h"

const struct engine engines[ENGINES] = {
	[ENGINE_WAVEFRONT] = { "wavefront", wavefront_accepts, wavefront_run },
	[ENGINE_WINDOWED] = { "windowed", windowed_accepts, windowed_run },
	[ENGINE_DEPTH_FIRST] = { "depth-first", depth_first_accepts, depth_first_run },
	[ENGINE_REACH] = { "reach", reach_accepts, reach_run },
};

const struct engine *
engines_run(const struct engine_input *input, struct hits *hits)
{
	for (const struct engine *engine = engines; engine < engines + ENGINES; engine++) {
		const enum outcome outcome =
		    engine->accepts(input) ? engine->run(input, hits) : OUTCOME_DECLINED;
		if (outcome != OUTCOME_DECLINED)
			return outcome == OUTCOME_DONE ? engine : NULL;
	}
	error_format(
	    &input->search->work->error, ERROR_INTERNAL, "no engine could search the board");
	return NULL;
}
