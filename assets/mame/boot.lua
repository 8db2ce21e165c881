-- Skips MAME's start-up screens, which it leaves out when there is no video. By now the window is open.
-- Its own ways to skip them set a time limit or rule out the full screen.
local video = manager.options.entries.video
local chosen = video:value()
emu.register_before_load_settings(function() video:value("none") end)
emu.register_prestart(function() video:value(chosen) end)
