tempter_library(tempter_core FOLDERS maze search generate)
tempter_library(tempter_formats FOLDERS formats USES tempter_core Qt6::Core)
tempter_library(tempter_worker FOLDERS worker USES tempter_core Qt6::Core MOC)
