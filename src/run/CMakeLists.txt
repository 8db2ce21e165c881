mspacbot_module(run USES bot overlay x11 media result settings text)
