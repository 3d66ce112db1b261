<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-tempter-maze">
    <comment>Tempter maze</comment>
    <comment xml:lang="zh_CN">Tempter 迷宫</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.tempter.Tempter"/>
    <glob pattern="*.maze"/>
  </mime-type>
</mime-info>
