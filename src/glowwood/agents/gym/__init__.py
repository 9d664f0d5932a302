"""The Gymnasium environments. Users reach them through `glowwood.gym`."""
