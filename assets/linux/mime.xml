<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mofang">
    <comment>Mofang saved game</comment>
    <comment xml:lang="zh_CN">魔方存档</comment>
    <comment xml:lang="zh_TW">魔術方塊存檔</comment>
    <sub-class-of type="application/json"/>
    <icon name="mofang"/>
    <glob pattern="*.mofang"/>
  </mime-type>
</mime-info>
