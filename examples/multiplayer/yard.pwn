#include <a_samp>
#include <streamer>
#define FAR 450.0
native CreateObject(modelid, Float:x, Float:y, Float:z, Float:rx, Float:ry, Float:rz);

public OnFilterScriptInit()
{
    new sign, taxi[2];
    print("see http://example.org; CreateObject(1, 0, 0, 0, 0, 0, 0);");
    CreateObject(1226, 900.0, -1120.0, 10.1, 0.0, 0.0, 90.0, FAR); // CreateObject(1226, 0, 0, 0, 0, 0, 0);
    /* CreateObject(1226, 1.0, 1.0, 1.0,
       0.0, 0.0, 0.0); */
    sign = CreateDynamicObject(4001, 950.0, -1100.0, 12.0,
        44.284, -8.984, 12.759, 5, 7, -1, FAR, FAR);
    SetDynamicObjectMaterialText(sign, 0, "a ) and a \" //", 90);
    CreateDynamicObjectEx(1226, 925.0, -1120.0, 10.1, 0.0, 0.0, 0.0, FAR, FAR, {-1}, {2});
    CreateDynamicObject(1226, 930.0, -1120.0, 10.1, 0.0, 0.0, 0.0, .interiorid = 4);
    CreateObject(19379, 940.0, -1120.0, 10.1, 0.0, 0.0, 0.0);
    for (new i; i < 3; i++) CreateObject(1226, 900.0 + i, 0.0, 0.0, 0.0, 0.0, 0.0);
    AddYardObject(1226, 935.0, -1120.0, 10.1, 0.0, 0.0, 0.0);
#if 0
    CreateObject(1226, 2.0, 2.0, 2.0, 0.0, 0.0, 0.0);
#endif
    taxi[0] = AddStaticVehicle(420, 910.0, -1110.0, 10.5, 270.0, 6, 1);
    LinkVehicleToInterior(taxi[0], 3);
    return 1;
}

public OnPlayerConnect(playerid)
{
    RemoveBuildingForPlayer(playerid, 4001, 980.0, -1075.0, 9.0, 0.25);
    return 1;
}
