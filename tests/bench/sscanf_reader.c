/* A baseline: San Andreas placements to JSON in the usual way, with one sscanf and one printf for each row. */
#include <stdio.h>
#include <stdlib.h>

enum { COLUMNS = 11 };

static void convert_row(const char *line)
{
    int id, interior, lod;
    char model[24];
    double at[3], turn[4];

    /* NOLINTNEXTLINE(cert-err34-c): sscanf is what this measures. */
    if (sscanf(line, "%d, %23[^,], %d, %lf, %lf, %lf, %lf, %lf, %lf, %lf, %d", &id, model, &interior, &at[0], &at[1],
               &at[2], &turn[0], &turn[1], &turn[2], &turn[3], &lod) != COLUMNS)
        return;
    printf("{\"id\": %d, \"model\": \"%s\", \"interior\": %d, \"x\": %.10g, \"y\": %.10g, \"z\": %.10g, "
           "\"rot_x\": %.10g, \"rot_y\": %.10g, \"rot_z\": %.10g, \"rot_w\": %.10g, \"lod\": %d},\n",
           id, model, interior, at[0], at[1], at[2], turn[0], turn[1], turn[2], turn[3], lod);
}

int main(int count, char **arguments)
{
    char line[512];
    FILE *input = count == 2 ? fopen(arguments[1], "r") : NULL;

    if (!input)
        return EXIT_FAILURE;
    while (fgets(line, sizeof line, input))
        convert_row(line);
    fclose(input);
    return EXIT_SUCCESS;
}
