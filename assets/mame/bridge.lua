-- Keeps MAME in step with mspacbot-cabinet. After each frame it sends the input ports, waits for the next
-- picture and puts that into video memory. src/cabinet/mame/hardware.h has both messages.

-- Each reset runs this script again, and a hard one also replaces the machine, its memory and every global
-- that is not set through _G.
if _G.mspacbot_bridge then
    _G.mspacbot_bridge.shown = ""
    return
end
local bridge = {shown = ""}
_G.mspacbot_bridge = bridge

local ports = assert(io.open(os.getenv("MSPACBOT_PORTS"), "wb"))
local pictures = assert(io.open(os.getenv("MSPACBOT_RAM"), "rb"))

local TILES, TILE_BYTES, SPRITE_LOOKS, SPRITE_PLACES = 0x4000, 0x800, 0x4ff0, 0x5060
local CHUNK = 16
local PICTURE_BYTES = TILE_BYTES + 2 * CHUNK

local function address_of(offset)
    if offset < TILE_BYTES then return TILES + offset end
    return offset == TILE_BYTES and SPRITE_LOOKS or SPRITE_PLACES
end

local function show(machine, picture)
    local memory = machine.devices[":maincpu"].spaces["program"]
    for offset = 0, PICTURE_BYTES - 1, CHUNK do
        local chunk = picture:sub(offset + 1, offset + CHUNK)
        if chunk ~= bridge.shown:sub(offset + 1, offset + CHUNK) then
            for i = 1, CHUNK do memory:write_u8(address_of(offset) + i - 1, chunk:byte(i)) end
        end
    end
    bridge.shown = picture
end

local function exchange()
    local machine = manager.machine
    if machine.paused then return end
    local in0, in1 = machine.ioport.ports[":IN0"], machine.ioport.ports[":IN1"]
    ports:write(string.char(in0:read() & 0xff, in1:read() & 0xff))
    ports:flush()
    local picture = pictures:read(PICTURE_BYTES)
    if picture and #picture == PICTURE_BYTES then show(machine, picture) else machine:exit() end
end

-- A newer MAME calls back only while its subscription is kept.
bridge.subscription = (emu.add_machine_frame_notifier or emu.register_frame)(exchange)
