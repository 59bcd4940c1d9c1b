#include "map/lineage.h"

void continue_lineage(struct heap *heap, const struct lineage *earlier, struct lineage *later)
{
    mapping_list *const lists[] = {&later->mappings.models, &later->mappings.dropped};
    struct hash by_row = {0};

    FOR_EACH (struct model_mapping *, mapping, earlier->mappings.models)
        if (mapping->is_own)
            *hash_slot_number(heap, &by_row, (intptr_t)mapping->model->definition) = (void *)first_mapping(mapping);
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        FOR_EACH (struct model_mapping *, mapping, *lists[i])
            mapping->earlier = mapping->is_own ? hash_get_number(&by_row, (intptr_t)mapping->model->definition) : NULL;
    FOR_EACH (struct model_mapping *, mapping, earlier->mappings.dropped)
        LIST_PUSH(heap, later->mappings.dropped, mapping);
    hash_release(heap, &by_row);
    later->from = earlier->from;
    later->is_cut |= earlier->is_cut;
    later->first_diagnostic = earlier->first_diagnostic;
    for (size_t axis = 0; axis < 3; axis++)
        later->landing.move[axis] += earlier->landing.move[axis];
    later->borrowed += earlier->borrowed;
    later->renamed += earlier->renamed;
}

bool has_lost_every_model(const struct mappings *mappings)
{
    bool has_own = false;

    for (int i = 0; i < 2; i++) {
        FOR_EACH (const struct model_mapping *, mapping, *(i == 0 ? &mappings->dropped : &mappings->models)) {
            if (is_defined_in_result(mapping) && !mapping->is_part)
                return false;
            has_own |= mapping->is_own;
        }
    }
    return has_own;
}
