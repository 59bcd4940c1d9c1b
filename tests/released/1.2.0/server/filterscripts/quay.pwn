#include <a_samp>
#include <streamer>

public OnFilterScriptInit()
{
    CreateDynamicObject(-1000, 10.5, -20.0, 5.0, 0.0, 0.0, 90.0, -1, -1, -1, 150.0, 150.0); // pier
    CreateDynamicObject(-1001, 12.0, -18.0, 9.0, 0.0, 0.0, 0.0, -1, -1, -1, 104.0, 80.0); // neon
    return 1;
}
