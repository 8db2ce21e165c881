mspacbot_module(run USES bot media overlay x11)
