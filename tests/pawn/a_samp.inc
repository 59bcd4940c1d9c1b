// Stands in for a server's include files: just what the scripts of gtamap call.
#pragma rational Float

forward OnFilterScriptInit();
forward OnPlayerConnect(playerid);

native CreateVehicle(model, Float:x, Float:y, Float:z, Float:heading, colour1, colour2, delay);
native LinkVehicleToInterior(vehicle, interior);
native SetVehicleVirtualWorld(vehicle, world);
native RemoveBuildingForPlayer(player, model, Float:x, Float:y, Float:z, Float:radius);
