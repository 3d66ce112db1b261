tempter_library(tempter_words FOLDERS words USES tempter_check tempter_learn)
tempter_library(tempter_playback FOLDERS playback USES tempter_worker MOC)
tempter_library(tempter_document FOLDERS document USES tempter_words Qt6::Gui MOC)
tempter_library(tempter_render FOLDERS render USES tempter_words Qt6::Gui Qt6::Svg)
tempter_library(tempter_pictures FOLDERS pictures USES tempter_render)
target_link_libraries(tempter_pictures PRIVATE GIF::GIF)
tempter_library(tempter_widgets FOLDERS canvas learn panels window MOC
                USES tempter_document tempter_playback tempter_pictures Qt6::Widgets)
target_precompile_headers(tempter_widgets PRIVATE <QAction> <QApplication> <QBoxLayout> <QGraphicsView> <QJsonObject>
                          <QKeyEvent> <QLabel> <QMainWindow> <QMenu> <QPainter> <QToolButton>)

set(resources_dir ${PROJECT_SOURCE_DIR}/resources)
file(GLOB resources CONFIGURE_DEPENDS ${resources_dir}/icons/* ${resources_dir}/examples/*
     ${resources_dir}/lessons/*)
qt_add_resources(tempter_render resources PREFIX / BASE ${resources_dir} FILES ${resources})
file(GLOB listings CONFIGURE_DEPENDS ${resources_dir}/listings/*)
qt_add_resources(tempter_words listings PREFIX / BASE ${resources_dir} FILES ${listings})
qt_add_lrelease(tempter_words TS_FILES ${resources_dir}/translations/tempter_zh_CN.ts OPTIONS -silent
                QM_FILES_OUTPUT_VARIABLE translations)
qt_add_resources(tempter_words translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translations})
