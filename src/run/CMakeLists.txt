mspacbot_module(run USES x11 media result settings)
