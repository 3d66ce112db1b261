tempter_library(tempter_words FOLDERS words USES tempter_formats)
